#include "transform/js/operators.h"

#include "support/unicode.h"
#include "transform/js/number.h"

#include <math.h>

/* Arithmetic */

static uint32_t to_bits(double number)
{
    return isfinite(number) ? (uint32_t)(int64_t)fmod(number, 0x1p32) : 0;
}

static double power(double base, double exponent)
{
    return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

static double calculate(JsOperator operation, double left, double right)
{
    switch (operation) {
    case JS_OPERATOR_PLUS:
        return left + right;
    case JS_OPERATOR_MINUS:
        return left - right;
    case JS_OPERATOR_MULTIPLY:
        return left * right;
    case JS_OPERATOR_DIVIDE:
        return left / right;
    case JS_OPERATOR_REMAINDER:
        return fmod(left, right);
    case JS_OPERATOR_POWER:
        return power(left, right);
    case JS_OPERATOR_SHIFT_LEFT:
        return (int32_t)(to_bits(left) << to_bits(right) % 32);
    case JS_OPERATOR_SHIFT_RIGHT:
        return (int32_t)to_bits(left) >> to_bits(right) % 32;
    case JS_OPERATOR_SHIFT_RIGHT_UNSIGNED:
        return to_bits(left) >> to_bits(right) % 32;
    case JS_OPERATOR_BIT_AND:
        return (int32_t)(to_bits(left) & to_bits(right));
    case JS_OPERATOR_BIT_OR:
        return (int32_t)(to_bits(left) | to_bits(right));
    default:
        return (int32_t)(to_bits(left) ^ to_bits(right));
    }
}

/* Comparisons */

typedef LIST_OF(uint16_t) Units;

static Units units_of(Arena *arena, Slice text)
{
    Units units;
    LIST_RESERVE(arena, &units, text.length + 1);
    for (const char *at = text.bytes; at < slice_end(text);)
        units.count +=
            unicode_to_utf16(unicode_next(&at, slice_end(text)), units.items + units.count);
    return units;
}

static int compare_strings(Arena *arena, Slice left_text, Slice right_text)
{
    Units left = units_of(arena, left_text);
    Units right = units_of(arena, right_text);
    for (uint32_t index = 0; index < left.count && index < right.count; index++) {
        if (left.items[index] != right.items[index])
            return left.items[index] - right.items[index];
    }
    return (int)left.count - (int)right.count;
}

/* Negative, zero or positive; NaN if the two have no order. */
static double compare(Arena *arena, JsValue left, JsValue right)
{
    if (js_value_converts_to_text(left) && js_value_converts_to_text(right))
        return compare_strings(arena, js_value_to_string(arena, left),
                               js_value_to_string(arena, right));
    double left_number = js_value_to_number(arena, left);
    double right_number = js_value_to_number(arena, right);
    return left_number == right_number ? 0 : left_number - right_number;
}

/* Without variables, no array or object can be on both sides. */
static bool loosely_equal(Arena *arena, JsValue left, JsValue right)
{
    if (js_value_is_nullish(left) || js_value_is_nullish(right))
        return js_value_is_nullish(left) && js_value_is_nullish(right);
    return (js_value_is_primitive(left) || js_value_is_primitive(right)) &&
           compare(arena, left, right) == 0;
}

static bool holds(Arena *arena, JsOperator operation, JsValue left, JsValue right)
{
    switch (operation) {
    case JS_OPERATOR_EQUAL:
        return loosely_equal(arena, left, right);
    case JS_OPERATOR_NOT_EQUAL:
        return !loosely_equal(arena, left, right);
    case JS_OPERATOR_STRICT_EQUAL:
        return left.kind == right.kind && loosely_equal(arena, left, right);
    case JS_OPERATOR_STRICT_NOT_EQUAL:
        return left.kind != right.kind || !loosely_equal(arena, left, right);
    case JS_OPERATOR_LESS:
        return compare(arena, left, right) < 0;
    case JS_OPERATOR_LESS_EQUAL:
        return compare(arena, left, right) <= 0;
    case JS_OPERATOR_GREATER:
        return compare(arena, left, right) > 0;
    default:
        return compare(arena, left, right) >= 0;
    }
}

bool js_apply_binary(Arena *arena, JsOperator operation, JsValue left, JsValue right,
                     JsValue *result)
{
    if (operation == JS_OPERATOR_IN || operation == JS_OPERATOR_INSTANCEOF)
        return false;
    if (operation >= JS_OPERATOR_EQUAL)
        *result = js_boolean_value(holds(arena, operation, left, right));
    else
        *result = js_number_value(calculate(operation, js_value_to_number(arena, left),
                                            js_value_to_number(arena, right)));
    return true;
}

bool js_apply_unary(Arena *arena, JsOperator operation, JsValue operand, JsValue *result)
{
    static const char *const TYPE_NAMES[] = {
        [JS_VALUE_UNDEFINED] = "undefined", [JS_VALUE_NULL] = "object",
        [JS_VALUE_BOOLEAN] = "boolean",     [JS_VALUE_NUMBER] = "number",
        [JS_VALUE_STRING] = "string",       [JS_VALUE_ARRAY] = "object",
        [JS_VALUE_OBJECT] = "object",
    };
    switch (operation) {
    case JS_OPERATOR_PLUS:
        *result = js_number_value(js_value_to_number(arena, operand));
        return true;
    case JS_OPERATOR_MINUS:
        *result = js_number_value(-js_value_to_number(arena, operand));
        return true;
    case JS_OPERATOR_BIT_NOT:
        *result = js_number_value((int32_t)~to_bits(js_value_to_number(arena, operand)));
        return true;
    case JS_OPERATOR_NOT:
        *result = js_boolean_value(!js_value_is_truthy(operand));
        return true;
    case JS_OPERATOR_TYPEOF:
        *result = js_text_value(slice_of(TYPE_NAMES[operand.kind]));
        return true;
    case JS_OPERATOR_VOID:
        *result = (JsValue){.kind = JS_VALUE_UNDEFINED};
        return true;
    default:
        return false;
    }
}

/* Properties */

static bool read_named(JsValue object, Slice key, JsValue *result)
{
    LIST_EACH (entry, &object.entries) {
        if (slice_equal(entry->key, key)) {
            *result = entry->value;
            return true;
        }
    }
    return !slice_starts_with(key, "__") &&
           !slice_is_one_of(key, "constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|"
                                 "toLocaleString|toString|valueOf");
}

/* NOT_FOUND unless the key is an index written the usual way. */
static uint32_t index_of_key(Arena *arena, Slice key)
{
    uint32_t index = to_bits(js_number_from_string(arena, key));
    return slice_equal(js_value_to_string(arena, js_number_value(index)), key) ? index : NOT_FOUND;
}

bool js_read_property(Arena *arena, JsValue object, Slice key, JsValue *result)
{
    *result = (JsValue){.kind = JS_VALUE_UNDEFINED};
    if (object.kind == JS_VALUE_OBJECT)
        return read_named(object, key, result);
    bool is_string = object.kind == JS_VALUE_STRING;
    if (!is_string && object.kind != JS_VALUE_ARRAY)
        return false;

    uint32_t length = is_string ? unicode_utf16_length(object.string) : object.entries.count;
    if (slice_is(key, "length")) {
        *result = js_number_value(length);
        return true;
    }
    uint32_t index = index_of_key(arena, key);
    if (index < length && is_string) {
        Buffer character = {.arena = arena};
        unicode_add(&character, units_of(arena, object.string).items[index]);
        *result = js_text_value(buffer_text(&character));
    } else if (index < length) {
        *result = object.entries.items[index].value;
    }
    return index != NOT_FOUND;
}
