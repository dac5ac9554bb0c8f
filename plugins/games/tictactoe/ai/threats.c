#include "threats.h"

#include <string.h>

void geometry_init(struct geometry *geometry, const struct rules *rules)
{
    *geometry = (struct geometry){.rules = rules, .words = (rules->line_count + 63) / 64};
    uint64_t random = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        const struct crossing *crossing = &rules->through[cell];
        for (int i = 0; i < crossing->count; i++)
            geometry->through[cell].words[crossing->lines[i] / 64] |= UINT64_C(1)
                                                                      << crossing->lines[i] % 64;
        geometry->keys[0][cell] = gg_random(&random);
        geometry->keys[1][cell] = gg_random(&random);
    }
}

void threats_from_state(struct threats *threats, const struct geometry *geometry,
                        const struct state *state)
{
    const struct rules *rules = geometry->rules;
    memset(threats, 0, sizeof *threats);
    threats->empty = rules->board;
    for (int line = 0; line < rules->line_count; line++)
        for (int seat = 0; seat < 2; seat++)
            threats->lacking[rules->length][seat].words[line / 64] |= UINT64_C(1) << line % 64;
    for (int seat = 0; seat < 2; seat++)
        for (struct bits marks = state->marks[seat]; bits_any(marks);)
            threats_mark(threats, threats, geometry, seat, bits_take(&marks));
}

void threats_mark(struct threats *after, const struct threats *before,
                  const struct geometry *geometry, int seat, int cell)
{
    after->empty = bits_without(before->empty, bits_of(cell));
    after->key = before->key ^ geometry->keys[seat][cell];
    for (int word = 0; word < geometry->words; word++) {
        uint64_t through = geometry->through[cell].words[word];
        uint64_t advanced = 0;
        for (int lack = geometry->rules->length; lack > 0; lack--) {
            uint64_t own = before->lacking[lack][seat].words[word];
            after->lacking[lack][seat].words[word] = (own & ~through) | advanced;
            after->lacking[lack][1 - seat].words[word] =
                before->lacking[lack][1 - seat].words[word] & ~through;
            advanced = own & through;
        }
    }
}

struct bits threats_cells(const struct threats *threats, const struct geometry *geometry, int seat,
                          int most)
{
    struct bits cells = {0};
    for (int word = 0; word < geometry->words; word++) {
        uint64_t lines = 0;
        for (int lack = 1; lack <= most && lack <= geometry->rules->length; lack++)
            lines |= threats->lacking[lack][seat].words[word];
        for (; lines; lines &= lines - 1)
            cells = bits_or(cells, geometry->rules->lines[word * 64 + __builtin_ctzll(lines)]);
    }
    return bits_and(cells, threats->empty);
}

/* Counts the seat's open lines among `lines`, each 2^shift times as much for each mark it has. */
static int sum_lines(const struct threats *threats, const struct geometry *geometry, int seat,
                     const struct line_set *lines, int shift)
{
    int sum = 0;
    for (int word = 0; word < geometry->words; word++)
        for (int lack = 1; lines->words[word] && lack <= geometry->rules->length; lack++)
            sum += count_ones(threats->lacking[lack][seat].words[word] & lines->words[word])
                   << shift * (BOARD_SIDE - lack);
    return sum;
}

int threats_potential(const struct threats *threats, const struct geometry *geometry, int seat)
{
    struct line_set all;
    memset(&all, 0xff, sizeof all);
    return sum_lines(threats, geometry, seat, &all, 1);
}

int threats_potential_at(const struct threats *threats, const struct geometry *geometry, int seat,
                         int cell)
{
    return sum_lines(threats, geometry, seat, &geometry->through[cell], 1);
}

int threats_weigh(const struct threats *threats, const struct geometry *geometry, int seat,
                  int cell)
{
    return 5 * sum_lines(threats, geometry, seat, &geometry->through[cell], 2) +
           4 * sum_lines(threats, geometry, 1 - seat, &geometry->through[cell], 2);
}

void ranking_start(struct ranking *ranking, const struct threats *threats,
                   const struct geometry *geometry, int seat, struct bits cells)
{
    for (ranking->count = 0; bits_any(cells); ranking->count++) {
        int cell = ranking->cells[ranking->count] = bits_take(&cells);
        ranking->weights[ranking->count] = threats_weigh(threats, geometry, seat, cell);
    }
}

int ranking_take(struct ranking *ranking)
{
    int best = 0;
    for (int i = 1; i < ranking->count; i++)
        if (ranking->weights[i] > ranking->weights[best])
            best = i;
    int cell = ranking->cells[best];
    ranking->cells[best] = ranking->cells[--ranking->count];
    ranking->weights[best] = ranking->weights[ranking->count];
    return cell;
}
