/* Prints the Vue 3 render module for the template in its argument. After `make install`:
 *
 *     cc compile.c $(pkg-config --cflags --libs vuec) -o compile
 *     ./compile '<p>{{ greeting }}</p>'
 */
#include <stdio.h>
#include <string.h>
#include <vuec.h>

static int print_result(const vuec_result *result)
{
    for (size_t index = 0; index < result->diagnostic_count; index++) {
        const vuec_diagnostic *diagnostic = &result->diagnostics[index];
        fprintf(stderr, "%u:%u: %s\n", (unsigned)diagnostic->start.line,
                (unsigned)diagnostic->start.column, diagnostic->message.bytes);
    }
    if (result->error_count > 0)
        return 1;
    puts(result->code.bytes);
    return 0;
}

int main(int count, char **arguments)
{
    const char *template = count > 1 ? arguments[1] : "<p>{{ greeting }}</p>";
    vuec_compiler *compiler = vuec_compiler_new();
    vuec_options *options = vuec_options_new();
    int status = 2;
    if (compiler && options) {
        vuec_options_set(options, "target", "vue3");
        vuec_options_set(options, "format", "esm");
        status = print_result(
            vuec_compile(compiler, VUEC_TEMPLATE, options, template, strlen(template)));
    }
    vuec_options_free(options);
    vuec_compiler_free(compiler);
    return status;
}
