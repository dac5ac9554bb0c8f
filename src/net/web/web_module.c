#include "net/web/web_module.h"

#include <microhttpd.h>
#include <poll.h>
#include <qrencode.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* The library's own memory for a connection holds the headers, and a block of what is sent. */
enum { CONNECTION_MEMORY = 4 * MAX_HTTP_REQUEST, BLOCK_SIZE = 16 << 10 };

/* A connection whose reply is pulled. */
struct puller {
    struct http *http;
    struct MHD_Connection *connection;
    bool is_asleep; /* suspended, so that the library does not watch it */
    bool is_cut;
};

struct http {
    struct MHD_Daemon *daemon;
    struct http_handlers handlers;
    struct gg_text *why; /* while it is being opened */
    bool has_work;       /* of which no descriptor tells */
    int end;             /* past the highest socket so far */
    struct puller pullers[FD_SETSIZE];
};

struct upload {
    size_t size, room;
    char bytes[MAX_HTTP_REQUEST];
};

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/* ---- Replies ---- */

/* Unless a connection that has nothing to send is suspended, the library spins. */
static ssize_t pull(void *context, uint64_t position, char *bytes, size_t size)
{
    (void)position;
    struct puller *puller = context;
    const struct http_handlers *handlers = &puller->http->handlers;
    if (puller->is_cut)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    ssize_t count = handlers->pull(handlers->context, socket_of(puller->connection), bytes, size);
    if (count == 0) {
        puller->is_asleep = true;
        MHD_suspend_connection(puller->connection);
    }
    return count < 0 ? MHD_CONTENT_READER_END_OF_STREAM : count;
}

static struct MHD_Response *make_response(struct http *http, struct MHD_Connection *connection,
                                          char *body)
{
    if (body)
        return MHD_create_response_from_buffer(strlen(body), body, MHD_RESPMEM_MUST_COPY);
    struct puller *puller = &http->pullers[socket_of(connection)];
    *puller = (struct puller){http, connection};
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, pull, puller, NULL);
}

static enum MHD_Result send_reply(struct http *http, struct MHD_Connection *connection,
                                  const struct http_reply *reply)
{
    struct MHD_Response *response = make_response(http, connection, reply->body);
    if (!response)
        return MHD_NO;
    bool is_sound = true;
    for (const struct http_header *each = reply->headers; is_sound && each->name; each++)
        is_sound = MHD_add_response_header(response, each->name, each->value) == MHD_YES;
    is_sound = is_sound && MHD_queue_response(connection, reply->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return is_sound ? MHD_YES : MHD_NO;
}

/* ---- Requests ---- */

static const char *value_of(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                            const char *name)
{
    const char *value = MHD_lookup_connection_value(connection, kind, name);
    return value ? value : "";
}

/* There is no upload if the request is too large. */
static enum MHD_Result answer(struct http *http, struct MHD_Connection *connection,
                              const char *method, const struct upload *upload)
{
    struct http_request request = {
        .is_post = strcmp(method, MHD_HTTP_METHOD_POST) == 0,
        .is_too_large = !upload,
        .authorization = value_of(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_AUTHORIZATION),
        .languages = value_of(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_ACCEPT_LANGUAGE),
        .stream = value_of(connection, MHD_GET_ARGUMENT_KIND, "stream"),
        .count = value_of(connection, MHD_GET_ARGUMENT_KIND, "count"),
        .body = upload ? upload->bytes : "",
        .size = upload ? upload->size : 0,
    };
    struct http_reply reply =
        http->handlers.answer(http->handlers.context, socket_of(connection), &request);
    return send_reply(http, connection, &reply);
}

static enum MHD_Result begin_request(struct http *http, struct MHD_Connection *connection,
                                     const char *method, void **state)
{
    size_t headers =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    const char *length = value_of(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (headers > MAX_HTTP_REQUEST || strtoull(length, NULL, 10) > MAX_HTTP_REQUEST - headers)
        return answer(http, connection, method, NULL);
    struct upload *upload = *state = calloc(1, sizeof *upload);
    if (upload)
        upload->room = MAX_HTTP_REQUEST - headers;
    return upload ? MHD_YES : MHD_NO;
}

/* It is called for the headers, for each piece of the body, and at the end. In mid-body the library
   takes no reply, so a body of unknown length that grows too large only loses its connection. */
static enum MHD_Result handle(void *http, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **state)
{
    (void)path, (void)version;
    struct upload *upload = *state;
    if (!upload)
        return begin_request(http, connection, method, state);
    if (*size == 0)
        return answer(http, connection, method, upload);
    if (*size > upload->room - upload->size)
        return MHD_NO;
    memcpy(upload->bytes + upload->size, bytes, *size);
    upload->size += *size;
    *size = 0;
    return MHD_YES;
}

static void end_request(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode code)
{
    (void)context, (void)connection, (void)code;
    free(*state);
    *state = NULL;
}

/* ---- Connections ---- */

static void note_connection(void *context, struct MHD_Connection *connection, void **state,
                            enum MHD_ConnectionNotificationCode code)
{
    (void)state;
    struct http *http = context;
    if (code != MHD_CONNECTION_NOTIFY_CLOSED)
        return;
    http->pullers[socket_of(connection)] = (struct puller){0};
    http->handlers.closed(http->handlers.context, socket_of(connection));
}

/* Nothing asks the library for the address, so it gets a blank one. */
static bool add(struct http *http, int fd)
{
    static const struct sockaddr nowhere = {.sa_family = AF_INET};
    http->has_work = true;
    if (fd >= http->end)
        http->end = fd + 1;
    return MHD_add_connection(http->daemon, fd, &nowhere, sizeof nowhere) == MHD_YES;
}

static void wake(struct http *http, int fd)
{
    struct puller *puller = &http->pullers[fd];
    if (!puller->is_asleep)
        return;
    puller->is_asleep = false;
    http->has_work = true;
    MHD_resume_connection(puller->connection);
}

static void cut(struct http *http, int fd)
{
    shutdown(fd, SHUT_RDWR);
    http->pullers[fd].is_cut = http->has_work = true;
    wake(http, fd);
}

/* A browser sends nothing while it reads a reply, so any input means that it has gone. */
static void cut_those_gone(struct http *http)
{
    struct pollfd asleep[FD_SETSIZE];
    nfds_t count = 0;
    for (int fd = 0; fd < http->end; fd++)
        if (http->pullers[fd].is_asleep)
            asleep[count++] = (struct pollfd){fd, POLLIN, 0};
    if (count == 0 || poll(asleep, count, 0) <= 0)
        return;
    for (nfds_t i = 0; i < count; i++)
        if (asleep[i].revents)
            cut(http, asleep[i].fd);
}

static void run(struct http *http)
{
    cut_those_gone(http);
    http->has_work = false;
    MHD_run(http->daemon);
}

static double watch(const struct http *http, fd_set *readable, fd_set *writable)
{
    fd_set exceptional;
    MHD_UNSIGNED_LONG_LONG milliseconds;
    FD_ZERO(&exceptional);
    MHD_get_fdset(http->daemon, readable, writable, &exceptional, NULL);
    for (int fd = 0; fd < http->end; fd++)
        if (http->pullers[fd].is_asleep)
            FD_SET(fd, readable);
    if (http->has_work)
        return 0;
    return MHD_get_timeout(http->daemon, &milliseconds) == MHD_YES ? (double)milliseconds / 1000
                                                                   : -1;
}

/* ---- Opening and closing ---- */

/* Later messages are about strangers' requests, and could quote them. */
GG_PRINTF(2, 0) static void keep_first_message(void *context, const char *format, va_list arguments)
{
    struct gg_text *why = ((struct http *)context)->why;
    if (!why || why->length > 0)
        return;
    vsnprintf(why->data, sizeof why->data, format, arguments);
    why->length = strcspn(why->data, "\n");
    why->data[why->length] = '\0';
}

static struct http *open_http(struct http_handlers handlers, const char *certificate,
                              const char *key, struct gg_text *why)
{
    if (certificate && MHD_is_feature_supported(MHD_FEATURE_TLS) != MHD_YES) {
        gg_say(why, "libmicrohttpd was built without TLS"); /* it would fail without a word */
        return NULL;
    }
    struct http *http = calloc(1, sizeof *http);
    if (!http)
        return NULL;
    http->handlers = handlers;
    http->why = why;
    unsigned flags = MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_ERROR_LOG |
                     (certificate ? MHD_USE_TLS : 0);
    /* clang-format off */
    http->daemon = MHD_start_daemon(flags, 0, NULL, NULL, handle, http,
        MHD_OPTION_EXTERNAL_LOGGER, keep_first_message, http,
        MHD_OPTION_NOTIFY_CONNECTION, note_connection, http,
        MHD_OPTION_NOTIFY_COMPLETED, end_request, NULL,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        certificate ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, certificate,
        MHD_OPTION_HTTPS_MEM_KEY, key,
        MHD_OPTION_END);
    /* clang-format on */
    http->why = NULL;
    if (http->daemon)
        return http;
    free(http);
    return NULL;
}

/* The library aborts if a connection is still suspended. */
static void close_http(struct http *http)
{
    for (int fd = 0; fd < http->end; fd++)
        if (http->pullers[fd].connection)
            cut(http, fd);
    MHD_run(http->daemon);
    MHD_stop_daemon(http->daemon);
    free(http);
}

/* ---- QR codes ---- */

/* A screen is never smudged, so the least correction will do, and gives the smallest code. */
static bool encode(const char *text, struct qr_code *code)
{
    QRcode *made = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    bool fits = made && made->width <= MAX_QR_SIDE;
    code->side = fits ? made->width : 0;
    for (int i = 0; i < code->side * code->side; i++)
        code->is_dark[i] = made->data[i] & 1;
    QRcode_free(made);
    return fits;
}

const struct web_module web_module_1 = {open_http, close_http, add, wake, cut, run, watch, encode};
