#!/bin/sh
# What `make demo` shows. Usage: examples/demo.sh VUEC OUTPUT_FOLDER
set -eu
exec 2>&1
vuec=$1
out=$2

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

show cat examples/templates/Greeting.html
for target in vue2 vue3; do
    show "$vuec" --target $target -o "$out/$target" examples/templates
    show cat "$out/$target/Greeting.render.js"
done

printf '\nA template in a script is replaced where it stands:\n'
show cat examples/templates/badge.js
show cat "$out/vue2/badge.js"

printf '\nA mistake gets a report like this one, and no output:\n\n'
status=0
echo '<p v-else>{{ total }}</p>' | "$vuec" --target vue3 --filename Mistake.html - || status=$?
[ $status = 1 ]
echo "The compiled examples are in $out. Next, try: $vuec -o out YOUR_FOLDER"
