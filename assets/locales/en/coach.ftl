### What the coach says in hints, reviews and exercises.
###
### $player, $winner, $loser and $opponent are sides: "X" or "Black". $point is a square, such as
### "h8", and $points a list of squares. A variable that says whether something is so holds "yes"
### or "no".

## How a position stands

certainty-proven = Proven
certainty-estimated = Estimated
certainty-in-brackets =
    { $proven ->
        [yes] proven
       *[no] estimated
    }

standing-won = { $winner } wins with best play
standing-drawn = A draw with best play
standing-estimated = Chances: { $x } { $x_chance }, { $o } { $o_chance }
standing-with-certainty = { $standing } ({ certainty-in-brackets }).

## Threats
##
## The names "three" and "four" are the custom only at five in a row. At other lengths a shape is a
## line of $marks, which is a number in words.

# With no article. $count only chooses singular or plural.
shape-name =
    { $shape ->
        [four] { $count ->
            [one] four
           *[other] fours
        }
        [open-four] { $count ->
            [one] open four
           *[other] open fours
        }
        [open-three] { $count ->
            [one] open three
           *[other] open threes
        }
        [line] { $count ->
            [one] line of { $marks }
           *[other] lines of { $marks }
        }
       *[open-line] { $count ->
            [one] open line of { $marks }
           *[other] open lines of { $marks }
        }
    }

# Such as "an open three" or "two fours". $number is $count again.
shape-counted =
    { $count ->
        [one] { $shape ->
            [four] a { shape-name }
            [line] a { shape-name }
           *[open] an { shape-name }
        }
       *[other] { number-word } { shape-name }
    }

forks-named =
    { $count ->
        [one] a fork at { $points }
       *[other] forks at { $points }
    }
forks-counted =
    { $count ->
        [one] { $count } fork
       *[other] { $count } forks
    }
threats-none = No threats

## What a move does. Each is a verb phrase with the move as its subject, and is the $purpose of the
## messages further down.

purpose-blocks = blocks the { $shape }
purpose-blocks-one-end = blocks one end of the { $shape }
purpose-stops-fork = stops a fork at { $point }
purpose-makes = makes { $shape }
purpose-makes-fork = makes two threats at once
purpose-defends-and-attacks = { $defence } and { $attack }
purpose-builds = lines up with { $own }
purpose-hinders = gets in the way of { $other }
purpose-builds-and-hinders = lines up with { $own } while it gets in the way of { $other }
purpose-first-move = starts where there is room for lines
purpose-waits = is a waiting move

## What a move of a forced win does. Each is the $effect of the messages further down.

effect-prepares =
    { $count ->
        [0] prepares an attack
       *[other] prepares an attack with { $points }
    }
effect-starts-fours = starts a run of { $fours }
effect-fork = makes two threats at once: { $shapes }
effect-forbidden-block = makes a four whose only block, { $point }, is forbidden to { $loser }
effect-unstoppable = makes { $shape } that cannot be stopped
effect-zugzwang = leaves { $loser } no good move

## Hints

# $moves counts the winner's moves.
wins-by-force =
    { $moves ->
        [unknown] wins by force
        [one] wins by force in { $moves } move
       *[other] wins by force in { $moves } moves
    }

hint-plain = Play { $point }: it { $purpose }.
hint-keeps-draw = Play { $point }: it { $purpose }, and keeps the draw.
hint-lost = Play { $point }: it { $purpose }, but { $winner } { wins-by-force } whatever is played.

## A winning move, as a hint or in a review

winning-move =
    { $is_hint ->
        [yes] Play { $point }: it
       *[no] Playing { $point }
    }
win-at-once = { winning-move } wins: it makes { number-word } in a row.
win-after-block = { winning-move } blocks the { $four }, and still { wins-by-force }.
win-by-one-threat = { winning-move } { wins-by-force }. It { $effect }.
win-by-fours = { winning-move } { wins-by-force }, with a run of { $fours }.
win-by-threats = { winning-move } { wins-by-force }. It makes { $shapes }, and more threats follow.
win-by-quiet-move = { winning-move } { wins-by-force }.

## How the other side wins after a move

loss-to-four = { $winner } had { $shape } on { $points }. One more at { $squares } makes { number-word } in a row.
loss-to-zugzwang = { $loser } runs out of good moves, and { $winner } wins.
loss-to-open-three = { $winner } had { $three } on { $points }. Left alone it becomes { $four }, which cannot be stopped.
loss-four-only-forces = { $loser }’s { $four } only forces { $winner } to { $point }.

# The winner's first attack. If $is_block, it also blocks the loser's four.
loss-first-move =
    { $is_block ->
        [yes] { $loser }’s { $four } forces { $winner } to { $point }, which { $effect }.
       *[no] { $winner } can now play { $point }, which { $effect }.
    }
# One of these may follow it. $point is the move that decides.
loss-after-fork = { $loser } can stop only one.
loss-after-quiet-move = { $loser } cannot meet all the threats that follow: in the end { $point } { $effect }.
loss-after-one-threat = { $loser } has to answer it, and then { $point } { $effect }.
loss-after-fours = Each has to be blocked, until { $point } { $effect }.
loss-after-threats = More threats follow, until { $point } { $effect }.

loss-delayed = { $loser }’s own { $fours } only put it off.
loss-long =
    { $moves ->
        [one] That takes { $moves } move.
       *[other] That takes { $moves } moves.
    }

## Other findings about a move. $before, $after and $chance are percentages.

finding-chance-fell = { $player }’s chances fell from { $before } to { $after }. { $opponent } can answer at { $point }, which { $purpose }.
finding-reply-draws = { $opponent } answers at { $point }, which { $purpose }, and holds the draw.
finding-reply-defends = { $opponent } answers at { $point }, which { $purpose }, and no forced win can be found.
finding-reply-leaves-chance = { $opponent } answers at { $point }, which { $purpose }, and leaves { $player } a chance of about { $chance }.
finding-no-forced-loss =
    { $is_poor ->
        [yes] No forced loss was found, but { $player }’s chances are about { $chance }.
       *[no] No forced loss was found, and { $player }’s chances are about { $chance }.
    }
finding-outlasts = It holds out longer, though { $winner } still wins with best play.
finding-also-wins = It even wins by force.
finding-holds-draw = It holds the draw.
finding-board-full = The board is full.
finding-win-gone = The win has gone.
finding-same-move = That is the move from the game. { $why }

## What should have been played

advice-could-have-won = { $player } could even have won. { $how }
advice-all-lose = No other move would have helped: all are proven to lose.
advice-block = Blocking at { $points } was needed.
advice-draw = Playing { $points } would have held the draw.
advice-only-moves = Every move but { $points } is proven to lose.
advice-unrefuted = Better was { $points }, after which no forced loss was found.
advice-probably-lost = But { $player } was probably lost already.
advice-better = Better was { $point }, which { $purpose }.
advice-holds-out = Playing { $point } { $purpose }, and holds out longer.
advice-win-became-loss = After { $point } it is { $winner } who can force a win.
advice-win-became-draw = After { $point } it is only a draw.
advice-win-not-found = After { $point } no forced win was found.

## Mistakes. $number is the move's number.

mistake-lost-already = Move { $number }, { $point }, was lost already
mistake-lost = Move { $number }, { $point }, lost the game
mistake-probably-lost = Move { $number }, { $point }, probably lost
mistake-allowed-win = Move { $number }, { $point }, allowed a win
mistake-missed-win = Move { $number }, { $point }, missed a win
mistake-overlooked = Move { $number }, { $point }, overlooked a threat
mistake-other = Move { $number }, { $point }, was a mistake

# Beside a move in the list and on the board.
sign-blunder = ??
sign-missed-win = miss
sign-mistake = ?

mistake-line =
    { $proven ->
        [yes] The win: { $moves }
       *[no] Expected: { $moves }
    }

## A review that is saved as comments in a game's file

comment-mistake = { $title } ({ certainty-in-brackets }). { $why } { $advice }
comment-forced-win = The forced win.
comment-expected-play = The expected play.
comment-better-try = A better try.

## `inarow review`

report-heading = { $title } ({ $player }, { certainty-in-brackets })
report-unfinished = No move has lost the game. { standing-with-certainty }
report-won = { $winner } wins, and no move lost the game.
report-drawn = Draw, and no move lost the game.
report-to-move = { $player } to move, and no move lost the game.
report-not-refuted =
    { $more ->
        [0] Not refuted: { $moves }
       *[other] Not refuted: { $moves } and { $more } more
    }
