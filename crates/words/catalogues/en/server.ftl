### Why the server refuses a request.

server-unknown-game = There is no game with that code. A code has six letters and digits.
server-unavailable = The server cannot save games just now. Your game is safe; try again in a moment.
server-internal = Something went wrong on the server.
server-damaged-game = This game's record is damaged.
server-no-route = The API has no such route. /api/openapi.json lists them.
server-wrong-method = This route does not take { $method }.
server-no-token = This needs your seat's token, sent as "Authorization: Bearer TOKEN".
server-not-signed-in = You are not signed in.
server-account-needed = This needs an account. Pick a name and a password, and you keep all that you have.
server-foreign-origin = This request came from another site, so it was refused.
server-needs-upgrade = This route is a WebSocket, and needs an upgrade.

## Limits. An address is a network address, which a whole class may share.

server-too-many =
    { $what ->
        [games] Too many new games from your address: the limit is { $burst } at once, then { $rate } a minute.
        [guests] Too many new guests from your address: the limit is { $burst } at once, then { $rate } a minute.
        [accounts] Too many new accounts from your address: the limit is { $burst } at once, then { $rate } a minute.
        [studies] Too many new studies from your address: the limit is { $burst } at once, then { $rate } a minute.
        [seeks] Too many seeks and challenges: the limit is { $burst } at once, then { $rate } a minute.
        [saves] Your progress is being saved too often: the limit is { $burst } times at once, then { $rate } a minute.
        [exports] Too many downloads of your data: the limit is { $burst } at once, then { $rate } a minute.
        [rematches] Too many rematches: the limit is { $burst } at once, then { $rate } a minute.
        [codes] Too many wrong room codes from your address: the limit is { $burst } at once, then { $rate } a minute.
       *[requests] Too many requests from your address: the limit is { $burst } at once, then { $rate } a minute.
    }
server-address-sockets = Your address is at its limit of { $most } live connections.
server-all-sockets = The server is at its limit of { $most } live connections.

## A request that cannot be read. $field is the name of a JSON field.

server-body-cut-off = The request's body was cut off.
server-body-too-large = The request's body is over the limit of { $kib } KiB.
server-body-too-slow = The request's body did not arrive within { $seconds } seconds.
server-not-an-object = The request's body must be a JSON object.
server-not-json = The request is not valid JSON: see line { $line }, column { $column }.
server-field-unusable = "{ $field }" has a value that cannot be used.
server-field-choice = "{ $field }" must be { $choices }.
server-field-object = "{ $field }" must be an object with the fields { $fields }.
server-field-list = "{ $field }" must be a list.
server-field-text = "{ $field }" must be text.
server-field-flag = "{ $field }" must be true or false.
server-field-number = "{ $field }" must be a number.
server-field-whole = "{ $field }" must be a whole number from { $least } to { $most }.
# The address here is the link.
server-parameter-twice = The address gives "{ $name }" more than once.
server-parameter-unusable = The address lacks a parameter, or has one that cannot be used.

## Why a live connection is closed. Each is cut off at 123 bytes.

server-socket-restart = The server is restarting.
server-socket-reopen = Connect again.
server-socket-players-only = Your address is at a limit, so only players can connect just now.
server-socket-too-many = The limit is { $most } messages in { $seconds } seconds.
server-socket-too-large = A message is text of at most 1 KiB.
server-socket-unreadable = Send a token, a move or a ping.
server-socket-database = The database does not answer.
