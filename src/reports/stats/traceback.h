/* What is read out of the end of a bot's standard error, as most languages print it. */
#ifndef REPORTS_STATS_TRACEBACK_H
#define REPORTS_STATS_TRACEBACK_H

/* The last line, with the traceback that leads up to it, but without what the bot had logged
   before. */
const char *traceback_find(const char *errors);

/* Takes out the lines in which an interpreter or a compiler quotes the program. A report is read
   by the whole class, and one student's code is not for the others. */
void traceback_drop_source(char *errors);

#endif
