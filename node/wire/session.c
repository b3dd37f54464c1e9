/* settings = record*
 * record   = the index of an option or a RECORD_ code, then its number or texts
 * number   = one unit
 * text     = its length in two units, the low half first, then its units */
#include "node/wire/session.h"

#include <string.h>

/* Below 256, so that settings stay one byte for each character in the JavaScript engine. */
enum {
    RECORD_JOB = 0xF0, /* number: a vuec_job */
    RECORD_BINDING,    /* texts: the name and its type */
    RECORD_ALIAS,      /* texts: the name and its prop */
    RECORD_SCRIPT,     /* number: whether the bindings come from <script setup> */
    RECORD_QUESTION,   /* number: a Question that JavaScript will answer */
};

enum { KEPT_SIZE = 2 << 20 };

const char session_out_of_memory[] = "there is not enough memory to compile this";

Session *session_new(AskFunction *ask)
{
    Session *session = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    session->ask = ask;
    session->compiler = vuec_compiler_new();
    session->options = vuec_options_new();
    if (session->compiler && session->options)
        return session;
    session_free(session);
    return NULL;
}

void session_free(Session *session)
{
    bytes_release(&session->response.memory);
    bytes_release(&session->settings);
    bytes_release(&session->source);
    bytes_release(&session->text);
    vuec_compiler_free(session->compiler);
    vuec_options_free(session->options);
    free(session);
}

/* Large buffers go as soon as they have served, which lowers the peak too. */
static void release_if_large(Bytes *bytes)
{
    if (bytes->capacity > KEPT_SIZE)
        bytes_release(bytes);
}

void session_trim(Session *session)
{
    release_if_large(&session->response.memory);
}

/* A template repeats its tags, and a call to JavaScript costs as much as compiling an element. */
static bool answer(Session *session, Question question, const char *tag, size_t length)
{
    size_t hash = question;
    for (size_t index = 0; index < length; index++)
        hash = hash * 31 + (uint8_t)tag[index];
    Answer *known = &session->answers[hash % REMEMBERED_ANSWERS];
    if (length && known->length == length && known->question == question &&
        memcmp(known->tag, tag, length) == 0)
        return known->answer;

    bool is_so = response_write_text(&session->response, (vuec_text){tag, length}) &&
                 session->ask(session, question, &session->response);
    if (length <= LONGEST_REMEMBERED_TAG) {
        *known = (Answer){(uint8_t)question, is_so, (uint8_t)length};
        memcpy(known->tag, tag, length);
    }
    return is_so;
}

static bool is_custom_element(void *session, const char *tag, size_t length)
{
    return answer(session, QUESTION_CUSTOM_ELEMENT, tag, length);
}

static bool is_native_tag(void *session, const char *tag, size_t length)
{
    return answer(session, QUESTION_NATIVE_TAG, tag, length);
}

static void expect_question(Session *session, unsigned question)
{
    memset(session->answers, 0, sizeof session->answers);
    if (question == QUESTION_CUSTOM_ELEMENT)
        vuec_options_on_custom_element(session->options, is_custom_element, session);
    else
        vuec_options_on_native_tag(session->options, is_native_tag, session);
}

static unsigned take_number(Utf16 *rest)
{
    if (rest->count == 0)
        return 0;
    rest->count--;
    return *rest->units++;
}

/* Writes the text and a NUL at `to`. */
static vuec_text take_text(Utf16 *rest, char *to)
{
    size_t count = take_number(rest);
    count |= (size_t)take_number(rest) << 16;
    if (count > rest->count)
        count = rest->count;
    size_t length = utf16_to_bytes((Utf16){rest->units, count}, to);
    to[length] = '\0';
    *rest = (Utf16){rest->units + count, rest->count - count};
    return (vuec_text){to, length};
}

static vuec_set_status take_name_record(Session *session, unsigned record, Utf16 *rest)
{
    char *scratch = session->text.data;
    vuec_text name = take_text(rest, scratch);
    vuec_text value = take_text(rest, scratch + name.length + 1);
    if (record == RECORD_BINDING)
        return vuec_options_bind(session->options, name.bytes, value.bytes);
    return vuec_options_alias(session->options, name.bytes, value.bytes);
}

static vuec_set_status take_option(Session *session, unsigned index, Utf16 *rest)
{
    size_t count = 0;
    const vuec_option_info *options = vuec_option_list(&count);
    if (index >= count)
        return VUEC_UNKNOWN_OPTION;
    if (options[index].kind == VUEC_OPTION_FLAG || options[index].kind == VUEC_OPTION_CHOICE)
        return vuec_options_set_number(session->options, index, take_number(rest));
    return vuec_options_set_text(session->options, index, take_text(rest, session->text.data));
}

static vuec_set_status read_settings(Session *session, Utf16 rest, vuec_job *job)
{
    vuec_options_reset(session->options);
    vuec_set_status status = VUEC_SET;
    while (rest.count && status == VUEC_SET) {
        unsigned record = take_number(&rest);
        if (record < RECORD_JOB)
            status = take_option(session, record, &rest);
        else if (record == RECORD_JOB)
            *job = (vuec_job)take_number(&rest);
        else if (record == RECORD_SCRIPT)
            vuec_options_declare_script(session->options, take_number(&rest));
        else if (record == RECORD_QUESTION)
            expect_question(session, take_number(&rest));
        else
            status = take_name_record(session, record, &rest);
    }
    return status;
}

const char *session_serve(Session *session, Utf16 settings, Utf16 source)
{
    size_t longest = settings.count > source.count ? settings.count : source.count;
    if (!bytes_reserve(&session->text, (uint64_t)longest * MOST_BYTES_PER_UNIT))
        return session_out_of_memory;

    vuec_job job = VUEC_TEMPLATE;
    vuec_set_status status = read_settings(session, settings, &job);
    if (status != VUEC_SET)
        return status == VUEC_NO_MEMORY ? session_out_of_memory : "the settings are malformed";

    size_t length = utf16_to_bytes(source, session->text.data);
    release_if_large(&session->settings);
    release_if_large(&session->source);
    const vuec_result *result =
        vuec_compile(session->compiler, job, session->options, session->text.data, length);
    release_if_large(&session->text);
    bool is_written = response_write_result(&session->response, result);
    vuec_compiler_trim(session->compiler);
    return is_written ? NULL : session_out_of_memory;
}
