#include "net/tls_module.h"

#include <gnutls/gnutls.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* With a key exchange as well, a code that is learnt later opens no recorded connection. */
#define PRIORITIES "NORMAL:-VERS-ALL:+VERS-TLS1.3:-KX-ALL:+ECDHE-PSK"

struct tls {
    gnutls_session_t session;
    gnutls_psk_server_credentials_t as_host;
    gnutls_psk_client_credentials_t as_guest;
    const struct code *codes;
    int fd;
    bool awaits_room; /* in the middle of a record */
};

static const char *start(void)
{
    int status = gnutls_global_init();
    return status == 0 ? NULL : gnutls_strerror(status);
}

static void close_session(struct tls *tls)
{
    if (!tls)
        return;
    if (tls->session)
        gnutls_deinit(tls->session);
    if (tls->as_host)
        gnutls_psk_free_server_credentials(tls->as_host);
    if (tls->as_guest)
        gnutls_psk_free_client_credentials(tls->as_guest);
    shutdown(tls->fd, SHUT_RDWR); /* since a child process may have a copy of the socket */
    close(tls->fd);
    free(tls);
}

static struct tls *open_session(int fd, unsigned side)
{
    struct tls *tls = calloc(1, sizeof *tls);
    if (!tls) {
        close(fd);
        return NULL;
    }
    tls->fd = fd;
    if (gnutls_init(&tls->session, side | GNUTLS_NONBLOCK | GNUTLS_NO_TICKETS) < 0 ||
        gnutls_priority_set_direct(tls->session, PRIORITIES, NULL) < 0) {
        close_session(tls);
        return NULL;
    }
    gnutls_session_set_ptr(tls->session, tls);
    gnutls_transport_set_int(tls->session, fd);
    return tls;
}

static int seat_of(const struct tls *tls, const char *identity)
{
    for (int seat = 0; identity && seat < GG_MAX_SEATS; seat++) {
        char own[] = TLS_IDENTITY_START "?";
        own[strlen(TLS_IDENTITY_START)] = tls->codes[seat].text[0];
        if (tls->codes[seat].text[0] && strcmp(identity, own) == 0)
            return seat;
    }
    return GG_NOBODY;
}

static int find_key(gnutls_session_t session, const char *identity, gnutls_datum_t *key)
{
    const struct tls *tls = gnutls_session_get_ptr(session);
    int seat = seat_of(tls, identity);
    if (seat == GG_NOBODY)
        return -1;
    *key = (gnutls_datum_t){gnutls_malloc(CODE_LENGTH), CODE_LENGTH};
    if (!key->data)
        return -1;
    memcpy(key->data, tls->codes[seat].text, CODE_LENGTH);
    return 0;
}

static struct tls *open_as_host(int fd, const struct code *codes)
{
    struct tls *tls = open_session(fd, GNUTLS_SERVER);
    if (tls && gnutls_psk_allocate_server_credentials(&tls->as_host) == 0 &&
        gnutls_credentials_set(tls->session, GNUTLS_CRD_PSK, tls->as_host) == 0) {
        gnutls_psk_set_server_credentials_function(tls->as_host, find_key);
        tls->codes = codes;
        return tls;
    }
    close_session(tls);
    return NULL;
}

static struct tls *open_as_guest(int fd, const struct code *code)
{
    char identity[] = TLS_IDENTITY_START "?";
    identity[strlen(TLS_IDENTITY_START)] = code->text[0];
    struct code copy = *code;
    gnutls_datum_t key = {(unsigned char *)copy.text, CODE_LENGTH};
    struct tls *tls = open_session(fd, GNUTLS_CLIENT);
    if (tls && gnutls_psk_allocate_client_credentials(&tls->as_guest) == 0 &&
        gnutls_psk_set_client_credentials(tls->as_guest, identity, &key, GNUTLS_PSK_KEY_RAW) == 0 &&
        gnutls_credentials_set(tls->session, GNUTLS_CRD_PSK, tls->as_guest) == 0)
        return tls;
    close_session(tls);
    return NULL;
}

static enum tls_status status_of(ssize_t error)
{
    return error != 0 && !gnutls_error_is_fatal((int)error) ? TLS_NOT_YET : TLS_CLOSED;
}

/* Libraries differ in how they answer a wrong key, or a seat that has none. */
static bool is_about_the_code(gnutls_alert_description_t alert)
{
    return alert == GNUTLS_A_ILLEGAL_PARAMETER || alert == GNUTLS_A_DECRYPT_ERROR ||
           alert == GNUTLS_A_UNKNOWN_PSK_IDENTITY || alert == GNUTLS_A_INTERNAL_ERROR;
}

static enum tls_status shake_hands(struct tls *tls)
{
    int error = gnutls_handshake(tls->session);
    tls->awaits_room = error == GNUTLS_E_AGAIN && gnutls_record_get_direction(tls->session) == 1;
    if (error == 0)
        return gnutls_auth_get_type(tls->session) == GNUTLS_CRD_PSK ? TLS_DONE : TLS_REFUSED;
    if (status_of(error) == TLS_CLOSED)
        gnutls_alert_send_appropriate(tls->session, error);
    if (error != GNUTLS_E_FATAL_ALERT_RECEIVED)
        return status_of(error);
    return is_about_the_code(gnutls_alert_get(tls->session)) ? TLS_REFUSED : TLS_NO_AGREEMENT;
}

static int proved_seat(const struct tls *tls)
{
    return seat_of(tls, gnutls_psk_server_get_username(tls->session));
}

static enum tls_status read_record(struct tls *tls, char *bytes, size_t *size)
{
    ssize_t count = gnutls_record_recv(tls->session, bytes, *size);
    *size = count > 0 ? (size_t)count : 0;
    return count > 0 ? TLS_DONE : status_of(count);
}

static enum tls_status write_records(struct tls *tls, const char *bytes, size_t *size)
{
    size_t sent = 0;
    ssize_t count = 1;
    while (sent < *size && count > 0) {
        count = tls->awaits_room ? gnutls_record_send(tls->session, NULL, 0)
                                 : gnutls_record_send(tls->session, bytes + sent, *size - sent);
        tls->awaits_room = count <= 0 && status_of(count) == TLS_NOT_YET;
        sent += count > 0 ? (size_t)count : 0;
    }
    *size = sent;
    return count > 0 ? TLS_DONE : status_of(count);
}

static int socket_of(const struct tls *tls, bool *awaits_room)
{
    *awaits_room = tls->awaits_room;
    return tls->fd;
}

const struct tls_module tls_module_1 = {start,         open_as_host,  open_as_guest,
                                        close_session, shake_hands,   proved_seat,
                                        read_record,   write_records, socket_of};
