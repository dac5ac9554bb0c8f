/* A network that is played from the input: see fake_net.c. */
#ifndef TESTS_FUZZ_FAKE_NET_H
#define TESTS_FUZZ_FAKE_NET_H

/* Reads the rest of standard input, for the connections to come. */
void fake_net_take_input(void);

#endif
