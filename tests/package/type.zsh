# Types a line and Tab at a shell on a terminal, and prints the arguments that result.
# Usage: zsh type.zsh SHELL SETUP LINE
zmodload zsh/zpty
zpty shell "TERM=dumb VISUAL= EDITOR= $1"
zpty -w shell "$2; show() { shift; printf '<%s>' \"\$@\" >~/shown; echo DONE\$?; }; echo READY\$?"
zpty -r shell screen '*READY0*'
zpty -w shell "$3"$'\t\C-ashow '
zpty -r shell screen '*DONE0*'
print -r -- "${$(<~/shown)//$HOME/~}"
