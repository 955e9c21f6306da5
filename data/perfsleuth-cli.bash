# shellcheck shell=bash
# Bash completion for perfsleuth-cli. It asks the program, so it knows every option.

_perfsleuth_cli() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices=

    # Bash makes three words of --option=value.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == = ]]; then
        word=
    fi

    if [[ $COMP_CWORD -eq 1 ]]; then
        choices=$(LC_ALL=C "$program" --help | awk '/^  / { print $1 }')
    elif [[ $word == -* ]]; then
        choices=$(LC_ALL=C "$program" "$command" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
    elif [[ $previous == --thresholds || ($command == check && $previous != --json) ]]; then
        choices=$(LC_ALL=C "$program" thresholds | awk '$1 ~ /^[a-z0-9-]+$/ { print $1 }')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        choices=$(LC_ALL=C "$program" "$command" --help 2>/dev/null |
            grep -oE -- "$previous=[a-z0-9]+([|,][a-z]+)+" | cut -d= -f2 | tr '|,' '  ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _perfsleuth_cli perfsleuth-cli
