#!/bin/sh
# A whole bot for any game: it plays the first legal move. See gridgames-protocol(7).
#
#     gridgames match tictactoe -p pipe:./bot.sh -p random
while read -r word id _ move _; do
    case $word in
    gridgames) echo ready ;;
    go) echo "$id $move" ;;
    quit) exit ;;
    esac
done
