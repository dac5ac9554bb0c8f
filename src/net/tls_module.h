/* What tls.module exports: see loader/modules.h. It calls nothing of the program. net/tls.h says
   what these functions do. */
#ifndef NET_TLS_MODULE_H
#define NET_TLS_MODULE_H

#include "net/tls.h"

struct tls_module {
    /* NULL, or why the library cannot be used. */
    const char *(*start)(void);
    struct tls *(*open_as_host)(int fd, const struct code *codes);
    struct tls *(*open_as_guest)(int fd, const struct code *code);
    void (*close)(struct tls *tls);
    enum tls_status (*shake_hands)(struct tls *tls);
    int (*seat)(const struct tls *tls);
    /* Both set `*size` to the number of bytes that they have dealt with. */
    enum tls_status (*read)(struct tls *tls, char *bytes, size_t *size);
    enum tls_status (*write)(struct tls *tls, const char *bytes, size_t *size);
    /* `*awaits_room` is set if it has stopped in the middle of sending a record. */
    int (*socket)(const struct tls *tls, bool *awaits_room);
};

/* The number changes with the struct, since a program may still be running after an upgrade. */
#define TLS_MODULE_SYMBOL "tls_module_1"
extern __attribute__((visibility("default"))) const struct tls_module tls_module_1;

#endif
