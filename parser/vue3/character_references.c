/* Character references in Vue 3. They decode as the HTML standard says, and this file also knows
 * where the reference's decoder does not, so as to name the correction. */
#include "parser/vue3/state.h"

/* Names that need their semicolon, each with a character that the reference takes in its place. */
static const char misread_names[] =
    "BreveX|Chi)|DiacriticalDot]|DiacriticalDoubleAcute_|Ecy0|Ecy4|Fcy$|Gammad^|Gcedil\"|Gcedil#|"
    "Gdot |HARDcy.|HacekK|Hcirc$|Hstrok'|IJlig2|Idot0|Iukcy\n|Jcirc5|KHcy%|Kcedil7|LJcy\f|NJcy\f|"
    "OEligR|Ocy |Ocy\"|OdblacP|Omega-|Psi,|Psi-|Rcy$|SHcy.|SOFTcy.|Scedil^|Scedil_|Scirc]|Scy!|"
    "Tcedilc|Tcy\"|Ucy%|Ucy'|Udblacp|Upsilon(|Upsilon)|Uringn|Uringo|Xi#|Xi$|YAcy/|YAcy2|YAcy5|"
    "YIcy\n|YIcy\r|YUcy.|YUcy1|Ycircw|Ycy+|Ycy/|Zdot{|backepsilonx|bcy5|bepsix|beta8|breveX|"
    "caronK|ccirc\t|chcyG|chiG|dblac_|delta6|djcyR|djcyX|engK|eta8|eta=|fcyF|fcyK|hardcyP|icy>|"
    "iecy5|iota:|jcirc6|jcy9|jcy@|jmath7|kcedil8|kcy:|kgreen8|khcyE|khcyH|kjcy\\|kjcya|kjcyb|"
    "naposI|ocy>|odblacQ|ogon\\|ogon]|ohm-|omicronD|pcy?|pcy@|phivZ|psiJ|scedil_|scedil`|shchcyJ|"
    "shcyH|sigmafC|sigmafG|sigmavC|sigmavG|softcyP|straightphiZ|strns/|tauD|tcyG|tscyF|ubrcy^|"
    "ubrcy_|ubrcyd|ubrcye|ucyI|umacrl|uringo|varphiZ|varsigmaC|varsigmaG|vcy8|xiB|yacyS|yacyT|"
    "ycyO|yicyW|yicy\\|yicy]|zeta6|zeta:";

static bool starts_with_one_of(Slice text, const char *prefixes)
{
    Slice rest = slice_of(prefixes);
    for (Slice prefix; (prefix = slice_take_until(&rest, '|')).bytes;) {
        if (prefix.length <= text.length && !memcmp(text.bytes, prefix.bytes, prefix.length))
            return true;
    }
    return false;
}

/* A name such as `parallel`, which starts with the legacy name `para`. */
static bool extends_legacy_name(Slice name)
{
    for (uint32_t length = 2; length < name.length; length++) {
        if (entity_form(slice_range(name, 0, length)) == ENTITY_LEGACY)
            return entity_form(name) == ENTITY_WITH_SEMICOLON;
    }
    return false;
}

/* A text that sets out to spell one of a few such names and does not, as in `?a=1&ltime=2`. */
static bool leaves_longer_name(Slice text)
{
    return starts_with_one_of(text, "divideo|gtl|gtq|gtreql|gtrl|lti|ltl|ltq") &&
           !starts_with_one_of(text, "divideontimes|gtlPar|gtquest|gtreqless|gtrless|ltimes|"
                                     "ltlarr|ltquest");
}

void parser3_check_reference(Parser3 *parser, Slice text, EntityContext context)
{
    Slice rest = slice_from(text, 1);
    Slice name = entity_name_at(rest);
    char next = (char)(name.length < rest.length ? rest.bytes[name.length] : '\0');
    if (name.length < 2 || (next == ';' && entity_form(name) != ENTITY_UNKNOWN))
        return;
    /* The standard leaves a legacy name alone where more letters follow it in an attribute. */
    bool decodes_prefix = context == ENTITY_IN_ATTRIBUTE &&
                          (leaves_longer_name(rest) || (next != '=' && extends_legacy_name(name)));
    if (decodes_prefix || starts_with_one_of(rest, misread_names))
        compilation_correct(parser->compilation, CORRECTION_ENTITY);
}

static Lanes scan_ampersand(Bytes bytes)
{
    return bytes == '&';
}

Slice parser3_decode(Parser3 *parser, Slice text, EntityContext context)
{
    const char *end = slice_end(text);
    /* The reference decodes an attribute in place, so it sees the closing quote. */
    const char *seen = context == ENTITY_IN_ATTRIBUTE ? end + 1 : end;
    bool has_reference = false;
    for (const char *at = text.bytes; (at = scan_until(at, end, scan_ampersand)) < end; at++) {
        if (at + 1 < end && (at[1] == '#' || ascii_is_letter(at[1]))) {
            has_reference = true;
            parser3_check_reference(parser, slice_between(at, seen), context);
        }
    }
    return has_reference ? entities_decode(parser->arena, text, context) : text;
}
