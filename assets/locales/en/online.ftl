## Play by link.

invite = Invite a friend
your-name = Your name
invite-through = The game will be on { $server }. Your friend needs no account.
invite-hosting = This computer will host the game, and open a port to your local network until you quit. Your friend must be on the same network or Wi-Fi. For play over the internet, name a server in Settings.
invite-no-page = The web build is missing, so a browser cannot join; your friend’s own inarow can. To get it, install inarow’s package, or run web/build in its source folder.
link-only-here = This link works only on this computer, since its server is on no network.
create-link = Create link
open-copied-link = Open a copied link
games-going-on = Games going on
nobody-joined = Not joined yet
remove-from-list = Remove from the list
cannot-host = This computer cannot host the game: { $cause }.
bad-server-setting = The server in Settings cannot be used: { $cause }.
other-servers-link = That game is on another server. Open its link in the address bar.
server = Server
server-note = For games by link over the internet. Leave it empty to host them yourself, on the local network.

connecting = Connecting
connecting-to = Connecting to { $server }…
connecting-failed = { $server } does not answer yet. Still trying.
cannot-connect = The game cannot be opened

link-title = Send this link
link-note = Your friend opens it in a browser, or scans the code with a phone. The game starts when they join.
link-note-full = Both seats are taken, so whoever opens it watches.
copy-link = Copy link
copy-link-failed = The link was not copied.
show-link = Show link

take-seat-title = You are invited
take-seat-note = { $name } would like to play.
take-seat-note-unnamed = A friend would like to play.
take-seat-note-empty = Both seats are free.
take-seat = Take the seat
only-watch = Just watch

seat-friend = Friend
seat-free = Free seat
player-away = Away
player-online = Online
left-the-game = { $loser } left the game. { $next }.

reconnecting = Reconnecting…
reconnecting-note = No move is lost. If it is your own connection that is down, your clock may be running.
disconnected = Disconnected
waiting-for-friend = Waiting for your friend
waiting-for-friend-note = The game starts when they open the link and join.
seat-is-free = A seat is free
seat-is-free-note = Take it to play.
watching = You are watching
watching-note = Hints and analysis are off until the game ends.
opponent-away = { $name } is away
claim-soon = You can claim the win in { $time }.
claim-later = The game waits. You can claim the win in { $hours } hours.
claim-now = You can go on waiting, or claim the win.
claim-win = Claim the win
offer-draw-title = A draw?
offer-takeback-title = Take back?
offer-rematch-title = A rematch?
offers-draw = { $name } offers a draw.
offers-takeback = { $name } asks to take back a move.
offers-rematch = { $name } wants a rematch.
offered-draw = You have offered a draw
offered-takeback = You have asked to take back
offered-rematch = You have asked for a rematch
answer-awaited = Waiting for an answer.
answer-awaited-away = { $name } is away.
your-move-online = It is your move against { $name }.
left-unfinished = Your online game goes on without you. To return to it, press Invite a friend.
continue-online = Continue online game
offer-declined = { $name } has declined.
take-back = Take back
rematch = Rematch
leave = Leave
resign-title = Resign this game?
keep-playing = Keep playing

bad-server = a server’s address starts with http:// or https://, as in https://example.org
bad-game-link = a game’s link starts with http:// or https://, and ends in { $length } letters and digits
bad-secret = a secret is { $length } letters and digits
server-has-no-page =
    This inarow server has no web build, so it cannot be played in a browser.
    To play, open the game’s link in your own inarow: inarow join LINK
    To add the web build, the host installs inarow’s package, or runs web/build in its source folder, and starts again.

refused-update-client = this inarow is too old for the server; please update it, or in a browser reload the page
refused-update-server = the server is too old for this inarow; please ask whoever runs it to update it
refused-malformed = a message could not be understood
refused-no-such-game = there is no such game; the link may be mistyped, or the game was left unused for too long
refused-other-site = the server takes games only from its own page
refused-too-large = a message was too large for the server
refused-too-fast = too many messages were sent too quickly
refused-too-many-connections = the server has too many connections, in all or from this address
refused-too-many-games = too many games have been opened from this address; try again in an hour
refused-server-full = the server has no room for another game
refused-cannot-store = the server cannot store the game just now, so nothing was changed
refused-seats-taken = both seats are taken
refused-watching = a watcher cannot play
refused-no-opponent = the other seat is still free
refused-not-your-turn = it is not your turn
refused-out-of-date = the game changed before the move arrived
refused-unknown-step = that is no square of this board, and no choice of this opening
refused-game-goes-on = the game is not over yet
refused-nothing-to-take-back = you have no move to take back
refused-no-such-offer = that offer no longer stands
refused-too-soon-to-claim = your opponent has not been away for long enough on their own turn
