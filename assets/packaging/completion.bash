# shellcheck shell=bash
# Completion of terrarium in bash. The program itself says what may come next.

_terrarium() {
    local words=() word index line typed settled program=$1
    [[ $program != \~/* ]] || program=$HOME${program:1}
    # bash parts "--diet=plant" into three words, and replaces only what follows the "=".
    for ((index = 1; index <= COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        ((index < COMP_CWORD)) || [[ $word == = ]] || word=$2
        if ((index > 1)) && [[ $word == = || ${COMP_WORDS[index - 1]} == = ]]; then
            words[${#words[@]} - 1]+=$word
        else
            words+=("$word")
        fi
    done
    typed=${words[${#words[@]} - 1]}
    settled=${typed%"$2"}

    COMPREPLY=()
    while IFS=$'\t' read -r line _; do
        if [[ $line == :files ]]; then
            compopt -o filenames -o default 2>/dev/null
            # With no word of ours on offer, bash's own way with files is the better one.
            ((${#COMPREPLY[@]} > 0)) || continue
            while IFS= read -r line; do
                COMPREPLY+=("$line")
            done < <(compgen -f -- "$2")
        else
            [[ $line != *= ]] || compopt -o nospace 2>/dev/null
            COMPREPLY+=("${line#"$settled"}")
        fi
    done < <("$program" __complete "${words[@]}" 2>/dev/null)
}

complete -F _terrarium terrarium
