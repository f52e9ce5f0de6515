# Completes from the program's own help, so that it never goes stale.
_rowmend() {
    local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]} path=() help subcommands each
    help=$("$1" --help 2>/dev/null)
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}" ''; do
        subcommands=$(sed -n '/^Subcommands:/,$s/^  \([a-z-]*\).*/\1/p' <<<"$help")
        if [[ -n $each ]] && grep -qxF -e "$each" <<<"$subcommands"; then
            path+=("$each")
            help=$("$1" "${path[@]}" --help 2>/dev/null)
        fi
    done

    local choices
    case $flag in
    --to) choices=$("$1" destination list --json 2>/dev/null | sed -n 's/^ *"name": "\(.*\)",\?$/\1/p') ;;
    --recipe) choices=$("$1" recipe list --json 2>/dev/null | sed -n 's/^ *"name": "\(.*\)",\?$/\1/p') ;;
    --on-error | --mode | --resent | --duplicates | --line-breaks)
        choices=$(grep -m1 -oE -e "^ +$flag [^ ]+" <<<"$help" | sed 's/.* //' | tr '|' '\n' | grep -v N)
        ;;
    *)
        choices=$subcommands
        [[ $word != -* ]] || choices=$(grep -oE '^  -[a-z,-]+' <<<"$help" | grep -oE -e '--[a-z-]+')
        ;;
    esac
    # Not compgen -W, which would run what a name holds. Where nothing matches, bash completes file names.
    COMPREPLY=()
    while IFS= read -r each; do
        [[ -z $each || $each != "$word"* ]] || COMPREPLY+=("$(printf %q "$each")")
    done <<<"$choices"
}
complete -o default -F _rowmend rowmend
