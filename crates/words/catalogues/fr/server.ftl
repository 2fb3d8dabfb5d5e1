### Why the server refuses a request.

server-unknown-game = Aucune partie ne porte ce code. Un code compte six lettres et chiffres.
server-unavailable = Le serveur ne peut pas enregistrer les parties pour le moment. La vôtre n’est pas perdue ; réessayez dans un instant.
server-internal = Une erreur s’est produite sur le serveur.
server-damaged-game = L’enregistrement de cette partie est endommagé.
server-no-route = Cette route n’existe pas dans l’API. /api/openapi.json en donne la liste.
server-wrong-method = Cette route n’accepte pas { $method }.
server-no-token = Il faut le jeton de votre place, envoyé sous la forme « Authorization: Bearer TOKEN ».
server-not-signed-in = Vous n’avez pas de session ouverte.
server-account-needed = Il faut pour cela un compte. Choisissez un nom et un mot de passe : vous garderez tout ce que vous avez déjà.
server-foreign-origin = Cette requête vient d’un autre site : elle a donc été refusée.
server-needs-upgrade = Cette route est un WebSocket et demande un changement de protocole.

## Limits

server-too-many =
    { $what ->
        [games] Trop de nouvelles parties depuis votre adresse
        [guests] Trop de nouveaux invités depuis votre adresse
        [accounts] Trop de nouveaux comptes depuis votre adresse
        [studies] Trop de nouvelles études depuis votre adresse
        [seeks] Trop d’annonces et de défis
        [saves] Trop d’enregistrements de votre progression
        [exports] Trop de téléchargements de vos données
        [rematches] Trop de revanches
        [codes] Trop de codes de salon erronés depuis votre adresse
       *[requests] Trop de requêtes depuis votre adresse
    } : la limite est de { $burst } d’un coup, puis de { $rate } par minute.
server-address-sockets = Votre adresse a atteint sa limite de connexions simultanées ({ $most }).
server-all-sockets = Le serveur a atteint sa limite de connexions simultanées ({ $most }).

## A request that cannot be read

server-body-cut-off = Le corps de la requête a été tronqué.
server-body-too-large = Le corps de la requête dépasse la limite de { $kib } Kio.
server-body-too-slow = Le corps de la requête n’est pas arrivé en { $seconds } secondes.
server-not-an-object = Le corps de la requête doit être un objet JSON.
server-not-json = La requête n’est pas du JSON valide : voir ligne { $line }, colonne { $column }.
server-field-unusable = « { $field } » a une valeur inutilisable.
server-field-choice = « { $field } » doit valoir { $choices }.
server-field-object = « { $field } » doit être un objet ayant les champs { $fields }.
server-field-list = « { $field } » doit être une liste.
server-field-text = « { $field } » doit être du texte.
server-field-flag = « { $field } » doit valoir true ou false.
server-field-number = « { $field } » doit être un nombre.
server-field-whole = « { $field } » doit être un entier de { $least } à { $most }.
server-parameter-twice = L’adresse donne « { $name } » plusieurs fois.
server-parameter-unusable = Il manque un paramètre à l’adresse, ou l’un d’eux est inutilisable.

## Why a live connection is closed. Each is cut off at 123 bytes.

server-socket-restart = Le serveur redémarre.
server-socket-reopen = Reconnectez-vous.
server-socket-players-only = Votre adresse a atteint une limite : seuls les joueurs peuvent se connecter pour l’instant.
server-socket-too-many = La limite est de { $most } messages en { $seconds } secondes.
server-socket-too-large = Un message est un texte d’au plus 1 Kio.
server-socket-unreadable = Envoyez un jeton, un coup ou un ping.
server-socket-database = La base de données ne répond pas.
