/*
 * Our own exp(), since the C library's may differ between machines, and then so would the weights.
 */
#ifndef TRAIN_ARITHMETIC_H
#define TRAIN_ARITHMETIC_H

/* (1 + x/n)^n, which is near enough. */
static inline float exponential(float x)
{
    enum { SQUARINGS = 8, FARTHEST = 30 };
    float power = 1 + (x < -FARTHEST ? -FARTHEST : x > FARTHEST ? FARTHEST : x) / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        power *= power;
    return power;
}

static inline float logistic(float x)
{
    return x < 0 ? 1 - 1 / (1 + exponential(x)) : 1 / (1 + exponential(-x));
}

#endif
