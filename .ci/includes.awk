# Checks that includes point only leftwards, and that the two Vue versions stay apart.
BEGIN {
    count = split("support runtime-helpers parser transform codegen api", layers)
    for (position = 1; position <= count; position++)
        rank[layers[position]] = position
}

function folder(path) {
    return substr(path, 1, index(path, "/") - 1)
}

function version(path) {
    return path ~ /vue2/ ? 2 : path ~ /vue3|^transform\/ssr\// ? 3 : 0
}

function fault(from, to) {
    if (folder(from) == "cli" || folder(from) == "node")
        return to == "api/vuec.h" || folder(to) == folder(from) ? "" : "it may see only api/vuec.h"
    if (to ~ /\.\.\// || !(folder(to) in rank))
        return "name a library header from the root of the project"
    if (rank[folder(to)] > rank[folder(from)])
        return folder(to) "/ is a later layer"
    if (version(from) && version(to) && version(from) != version(to))
        return "it belongs to the other Vue version"
    return ""
}

/^#[ \t]*include[ \t]*"/ {
    split($0, parts, "\"")
    reason = fault(FILENAME, parts[2])
    if (reason != "") {
        printf "%s:%d: error: cannot include %s: %s\n", FILENAME, FNR, parts[2], reason
        failed = 1
    }
}

END { exit failed }
