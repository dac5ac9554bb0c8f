/*
 * What the games of a run add up to. The table, the JSON, the CSV and the web page all show this.
 */
#ifndef REPORTS_STATS_STANDINGS_H
#define REPORTS_STATS_STANDINGS_H

#include "reports/stats/elo.h"

struct standings_row {
    int player;               /* its index in the tally */
    int group;                /* of those that have met, from 1; 0 if it has no games */
    int rank;                 /* in its group, from 1, and shared by equals; 0 if it has none */
    bool is_ranked_by_rating; /* and not by score, since the opponents in its group differ */
    const struct totals *totals;
    struct score overall;
    struct score as_opener, as_follower; /* the same, split by whether it moved first */
    struct estimate moves;               /* in a game: the mean and its standard error */
    struct estimate points;              /* the same for the game's own score */
    struct estimate rating;              /* the mean of a group is 0 */
};

struct standings {
    /* Set by the caller, and borrowed: */
    const struct tally *tally;
    const uint64_t *seed;    /* NULL unless all the games share one */
    const struct sprt *sprt; /* or NULL */
    bool is_partial;         /* the games are only some of a run's */
    bool has_entrants;       /* so the reasons for forfeits belong with the results */
    /* Set by standings_compute(): */
    bool has_references; /* the others have met only those, which have no rank */
    bool have_met;       /* any two have played each other, as none do in solitaire */
    bool is_solitaire;   /* there are games, and yet none have met */
    bool has_points;     /* the mean scores say more than wins and losses do */
    bool rated;          /* if not, Elo and LOS would mislead, and are not finite */
    int groups;
    struct standings_row *rows;   /* in the tally's order */
    struct standings_row *ranked; /* the same, group by group and best first */
    /* The first player against the second, if there are just two: */
    struct estimate elo;
    double los, llr;
    enum verdict verdict;
    double games_to_go; /* for a sequential test that is undecided; otherwise not finite */
};

/* Works out the standings. It warns if the ratings rest on something that is not so: that the games
   differ, that pairs are whole, that the first move was shared fairly, and that players have
   met. */
void standings_compute(struct standings *standings, struct problems *problems);
void standings_free(struct standings *standings);

/* Whether the player has a column in the cross-table. A reference has no row there. */
bool standings_is_column(const struct standings *standings, const struct standings_row *row);

/* Some of the ranked rows. Players without games are shown with the last group. */
struct standings_group {
    const struct standings *standings;
    const struct standings_row *rows, *end;
};

/* The first group, which may be empty. */
struct standings_group standings_first_group(const struct standings *standings);

/* Steps to the next one. False if there is none. */
bool standings_next_group(struct standings_group *group);

#endif
