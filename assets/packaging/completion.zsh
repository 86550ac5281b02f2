#compdef terrarium
# Completion of terrarium in zsh. The program itself says what may come next.

local line program=${(Q)words[1]} result=1
local -a whole settings files

for line in ${(f)"$(${program/#\~\//$HOME/} __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"}; do
    case ${line%%$'\t'*} in
    :files) files=(yes) ;;
    *=) settings+=("${line/$'\t'/:}") ;;
    *) whole+=("${line/$'\t'/:}") ;;
    esac
done

_describe argument whole && result=0
_describe rule settings -S '' && result=0
if (($#files)); then
    compset -P 1 '--*='
    _files && result=0
fi
return result
