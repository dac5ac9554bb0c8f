/*
 * What web.module exports: libmicrohttpd and libqrencode, as far as they are needed. See
 * loader/modules.h. It calls nothing of the program but the handlers, and no call waits. A
 * connection is known by its socket.
 */
#ifndef NET_WEB_WEB_MODULE_H
#define NET_WEB_WEB_MODULE_H

#include "display/notice.h"
#include "gridgames.h"

#include <sys/select.h>
#include <sys/types.h>

enum { MAX_HTTP_REQUEST = 16 << 10 }; /* bytes, with the headers */

struct http_request {
    bool is_post;
    bool is_too_large; /* and so has no body */
    /* Two headers, and two values from the query. Each is "" if it is missing. */
    const char *authorization, *languages, *stream, *count;
    const char *body;
    size_t size;
};

struct http_header {
    const char *name, *value;
};

struct http_reply {
    unsigned status;
    char *body;                    /* which is copied; or NULL for one that `pull` goes on giving */
    struct http_header headers[8]; /* ended by a NULL name */
};

struct http_handlers {
    /* What the reply points to must last until the next call. */
    struct http_reply (*answer)(void *context, int fd, const struct http_request *request);
    /* Returns how many bytes it has filled in; 0 to sleep until `wake`; or -1 at the end. */
    ssize_t (*pull)(void *context, int fd, char *bytes, size_t size);
    void (*closed)(void *context, int fd);
    void *context;
};

struct http;

struct web_module {
    /* It borrows the certificate and its key, which are PEM or both NULL. NULL, with `why`. */
    struct http *(*open)(struct http_handlers handlers, const char *certificate, const char *key,
                         struct gg_text *why);
    void (*close)(struct http *http);
    /* Takes the socket over. After a failure it is closed, perhaps without a call of `closed`. */
    bool (*add)(struct http *http, int fd);
    void (*wake)(struct http *http, int fd);
    /* Has the next `run` close the connection. */
    void (*cut)(struct http *http, int fd);
    void (*run)(struct http *http);
    /* Adds what to wait for, and returns the most seconds until the next `run`, or -1. */
    double (*watch)(const struct http *http, fd_set *readable, fd_set *writable);
    /* False if the text is too long, or memory has run out. */
    bool (*encode)(const char *text, struct qr_code *code);
};

/* The number changes with the struct, since a program may still be running after an upgrade. */
#define WEB_MODULE_SYMBOL "web_module_1"
extern __attribute__((visibility("default"))) const struct web_module web_module_1;

#endif
