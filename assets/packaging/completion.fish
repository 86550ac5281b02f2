# Completion of terrarium in fish. The program itself says what may come next.

function __terrarium_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l program (string replace -r '^~/' "$HOME/" -- $words[1])
    set -e words[1]
    for line in ($program __complete $words "$typed" 2>/dev/null)
        if test "$line" = :files
            # What fish offers to a command that it knows nothing of.
            complete --do-complete "__terrarium_files $typed"
        else
            printf '%s\n' $line
        end
    end
end

complete --command terrarium --no-files --arguments '(__terrarium_complete)'
