### Names of sides, games, rules and levels, and the messages that join other messages.
###
### A variable that says whether something is so holds "yes" or "no".

## Sides

side-x = X
side-o = O
side-black = Black
side-white = White

## Games and rules

game-tic-tac-toe = Tic-tac-toe
game-gomoku = Gomoku
game-squared-paper = Squared paper
game-custom = Custom

board-summary = { $rows } × { $columns } · { number-word } in a row

rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-with-overlines = Caro with overlines

# $number is the length of a winning line. In the first, the board has no room for a longer one.
rule-summary-full-line = { number-word-capital } in a line wins.
rule-summary-freestyle = { number-word-capital } or more in a line wins.
rule-summary-standard = Exactly { number-word } in a line wins. A longer line does not.
rule-summary-renju = Five in a line wins. Whoever starts may not make two open threes or two fours at once, or six in a line.
rule-summary-caro = Exactly five in a line wins, unless it is blocked at both ends.

opening-name-free = Free
opening-name-swap2 = Swap2
opening-name-pro = Pro
opening-name-long-pro = Long Pro
opening-name-balanced = Balanced
opening-name-soosyrv-8 = Soosyrv-8
opening-name-taraguchi-10 = Taraguchi-10
opening-name-yamaguchi = Yamaguchi
opening-name-rif = RIF

# In a list of moves.
move-pass = pass

# What a move that Renju forbids would make.
foul-overline = six or more in a row
foul-double-four = two fours at once
foul-double-three = two open threes at once

## Levels

# Each level goes by an animal, and has its face.
level-name-1 = Chick
level-name-2 = Mouse
level-name-3 = Rabbit
level-name-4 = Frog
level-name-5 = Pig
level-name-6 = Sheep
level-name-7 = Cow
level-name-8 = Penguin
level-name-9 = Panda
level-name-10 = Koala
level-name-11 = Dog
level-name-12 = Cat
level-name-13 = Monkey
level-name-14 = Fox
level-name-15 = Bear
level-name-16 = Wolf
level-name-17 = Owl
level-name-18 = Tiger
level-name-19 = Lion
level-name-20 = Dragon

level-number = Level { $number }
level-beginner = Beginner
level-easy = Easy
level-textbook = Textbook
level-medium = Medium
level-hard = Hard
level-expert = Expert

## Numbers

number-word =
    { $number ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $number }
    }
# At the start of a sentence.
number-word-capital =
    { $number ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
       *[other] { $number }
    }

number-thousands = { $count }k
number-percent = { $percent }%
# $seconds has two digits.
clock-face = { $minutes }:{ $seconds }

## Joining

list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
list-dot = { $first } · { $second }
labelled = { $label }: { $value }
two-sentences = { $first } { $second }
# Ends a clause, such as an error, that is shown alone.
full-stop = { $clause }.
