# Makes the man page. The first file is the output of `vuec --help`; its options take the place of
# the line @OPTIONS@ in the second.
function escaped(text) {
    gsub(/-/, "\\-", text)
    return "\\&" text
}

NR == FNR && /^(Options|Compiler options):$/ {
    options = options ".SH " toupper(substr($0, 1, length($0) - 1)) "\n"
    is_listing = 1
    next
}

NR == FNR && is_listing && /^  -/ {
    count = split(substr($0, 3), parts, /  +/)
    options = options ".TP\n\\fB" escaped(parts[1]) "\\fR\n" (count > 1 ? escaped(parts[2]) "\n" : "")
    next
}

NR == FNR && is_listing && /^ / {
    sub(/^ +/, "")
    options = options escaped($0) "\n"
}

NR == FNR { next }

$0 == "@OPTIONS@" {
    printf "%s", options
    next
}

{
    sub(/@VERSION@/, version)
    print
}
