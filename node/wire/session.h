/* Serves requests from JavaScript, for the addon, its batch call and WebAssembly alike. A request
 * is two strings: the settings that node/core/settings.js writes, and the source. */
#ifndef NODE_WIRE_SESSION_H
#define NODE_WIRE_SESSION_H

#include "node/wire/response.h"
#include "node/wire/utf16.h"

typedef enum { QUESTION_CUSTOM_ELEMENT, QUESTION_NATIVE_TAG, QUESTION_COUNT } Question;

typedef struct Session Session;

/* Puts a question about a tag to JavaScript. */
typedef bool AskFunction(Session *session, Question question, const Response *tag);

enum { REMEMBERED_ANSWERS = 64, LONGEST_REMEMBERED_TAG = 29 };

typedef struct {
    uint8_t question, answer, length;
    char tag[LONGEST_REMEMBERED_TAG];
} Answer;

struct Session {
    Response response;
    Bytes settings, source; /* where a host may put the strings of a request */
    AskFunction *ask;
    void *host;    /* for `ask` */
    Session *next; /* for the host's list */

    vuec_compiler *compiler;
    vuec_options *options;
    Bytes text;                         /* the UTF-8 of a setting or of the source */
    Answer answers[REMEMBERED_ANSWERS]; /* given during this request */
};

/* Null when memory has run out. */
Session *session_new(AskFunction *ask);
void session_free(Session *session);

/* Fills in `response` and returns null, or returns why it could not. */
const char *session_serve(Session *session, Utf16 settings, Utf16 source);

/* Call this once the response is read, so that one large input does not pin its memory. */
void session_trim(Session *session);

extern const char session_out_of_memory[];

#endif
