### Why a tournament refuses a request.

tournament-unknown = Aucun tournoi ne porte ce code. Un code compte six lettres et chiffres.
tournament-damaged = L’enregistrement de ce tournoi est endommagé.
tournament-no-token = Il faut le jeton de l’organisateur ou celui du joueur, envoyé sous la forme « Authorization: Bearer TOKEN ».
tournament-organiser-only = Cette action est réservée à l’organisateur.
tournament-unknown-token = Ce lien privé ne vient pas de ce tournoi, ou un lien plus récent l’a remplacé.
tournament-short-token = Un jeton de votre choix doit compter de { $least } à { $most } lettres, chiffres ou traits d’union.
tournament-token-in-use = Ce jeton appartient à quelqu’un d’autre dans ce tournoi.
tournament-log-full = Ce tournoi a atteint sa limite de { $most } modifications.
tournament-no-player = Ce tournoi n’a pas de joueur numéro { $id }.
tournament-no-round = La ronde { $round } n’a pas été appariée.
tournament-no-table = La ronde { $round } n’a pas de table { $table }.
tournament-not-a-number = Les joueurs, les rondes et les tables sont numérotés à partir de 1.
tournament-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

## Settings

tournament-venue-fixed = Une fois une ronde appariée, on ne peut plus choisir entre tournoi en ligne et tournoi en salle.
tournament-bots-online = Les robots ne peuvent jouer que dans un tournoi en ligne.
tournament-too-late-for-round-robin = Les rondes précédentes ont été appariées au système suisse : ce tournoi ne peut plus devenir un toutes rondes.
tournament-fewer-rounds = Le nombre de rondes ne peut pas être inférieur à celui des rondes déjà appariées ({ $paired }).
tournament-start-drawn = La ronde { $round } est appariée, avec son départ. Pour changer le départ ou le classement des parties, annulez d’abord cette ronde.
tournament-rated-own = Les parties classées commencent par le départ standard ou un départ équilibré. Pour imposer vos propres ouvertures, désactivez les parties classées.
tournament-no-openings = Donnez au moins une ouverture ou une position de départ.
tournament-many-openings = Une liste contient au plus { $most } ouvertures.
tournament-opening-over = L’ouverture { $number } est une partie terminée : il n’y reste rien à jouer.
tournament-unreadable = Lecture impossible : { $cause }

## Players

tournament-no-name = Saisissez un nom.
tournament-long-name = « { $start }… » dépasse la limite de { $most } caractères.
tournament-name-taken =
    { $twice ->
        [true] « { $name } » figure deux fois dans la liste. Ajoutez une initiale pour distinguer les deux personnes.
       *[false] Quelqu’un s’appelle déjà « { $name } ». Ajoutez une initiale pour les distinguer.
    }
tournament-name-listed = « { $name } » figure déjà sur la liste de l’organisateur. Si c’est vous, choisissez votre nom ci-dessus.
tournament-place-taken = Quelqu’un participe déjà sous le nom « { $name } ». Si c’est le vôtre, demandez votre lien à l’organisateur.
tournament-full = Un tournoi compte au plus { $most } joueurs.
tournament-many-bots = Un tournoi compte au plus { $most } robots.
tournament-closed = Les inscriptions sont closes. Demandez à l’organisateur de vous ajouter.
tournament-finished = Le tournoi est terminé : seul l’organisateur peut encore le modifier.
tournament-at-line = Ligne { $line } : { $cause }
tournament-roster-columns = La ligne { $line } a plusieurs colonnes. Mettez un nom par ligne, ou ajoutez une première ligne qui nomme les colonnes, par exemple Nom et Club.
tournament-roster-comma = « { $one } » et « { $other } » sont-ils deux joueurs ou un seul ? Mettez un joueur par ligne, ou un nom unique entre guillemets droits (").
tournament-roster-extra-cell = La ligne { $line } a plus de colonnes que la ligne d’en-tête.
tournament-roster-number = Ligne { $line } : « { $text } » n’est pas un nombre entier.

## Pairing

tournament-too-few =
    { $awaited ->
        [true] Il faut deux joueurs présents pour une ronde. Ceux de votre liste doivent d’abord ouvrir le tournoi et choisir leur nom, ou signaler leur retour.
       *[false] Il faut au moins deux joueurs pour une ronde.
    }
tournament-results-missing =
    { $count ->
        [one] Il manque encore à la ronde { $round } le résultat de la table { $tables }.
       *[other] Il manque encore à la ronde { $round } les résultats des tables { $tables }.
    }
tournament-not-started = La ronde { $round } est appariée, mais n’a pas commencé.
tournament-over =
    { $stopped ->
        [true] Le tournoi a été clos. Rouvrez-le pour continuer.
       *[false]
            { $all ->
                [true] Tout le monde a rencontré tout le monde. Pour continuer, activez les parties retour dans les réglages.
               *[false] La dernière ronde a été jouée. Pour continuer, augmentez le nombre de rondes dans les réglages.
            }
    }
tournament-round-begun = La ronde { $round } a commencé : ses appariements sont définitifs. Ses résultats peuvent encore être corrigés.
tournament-large-round-robin = Un toutes rondes compte au plus { $most } joueurs. Passez au système suisse.
tournament-schedule-fixed = La ronde 1 a fixé le calendrier de ce toutes rondes, qui n’a de place ni pour un autre joueur ni pour un appariement forcé. Passez au système suisse pour le permettre.
tournament-forced-twice = { $name } figure dans plusieurs appariements forcés de cette ronde.
tournament-forced-absent = { $name } ne joue pas cette ronde.
tournament-forced-again = { $black } a déjà joué Noir contre { $white }. Inversez les couleurs, ou choisissez un autre appariement.
tournament-forced-second-bye = { $name } a déjà eu une exemption.
tournament-forced-bye-even = Le nombre de joueurs est pair : il n’y a donc pas d’exemption.
tournament-no-late-game = Dans cette ronde, aucun joueur exempté ne peut rencontrer { $name }.
tournament-late-rematch = { $name } a déjà rencontré le joueur qui a l’exemption.
tournament-bye-changed = Les appariements ont changé, et ce joueur n’a plus l’exemption.
tournament-stuck-byes = Impossible d’apparier cette ronde : le nombre de joueurs est impair, et tous ceux qui restent ont déjà eu une exemption.
tournament-stuck-players = Impossible d’apparier cette ronde : il ne reste aucune place pour { $names } sans une deuxième exemption, ou une deuxième rencontre avec les mêmes couleurs.
tournament-stuck-advice =
    { $forced ->
        [true] Supprimez un appariement forcé, ajoutez ou retirez un joueur, ou arrêtez le tournoi ici.
       *[false] Ajoutez ou retirez un joueur, ou arrêtez le tournoi ici.
    }

## Results

tournament-no-result = Un résultat donne les pions des deux joueurs, ou dit qui a perdu au temps, par abandon ou par forfait.
tournament-count-range = Un nombre de pions va de 0 à 64.
tournament-count-over = { $black } et { $white } font { $sum } pions, mais le plateau a 64 cases.
tournament-count-under = Aucune partie ne finit sur { $black }–{ $white } : même la plus courte laisse { $least } pions. Saisissez des pions, pas des points.
tournament-paired-again = Les appariements de cette ronde ont été refaits, et d’autres joueurs occupent maintenant cette table.
tournament-cannot-clear = Ce résultat peut être corrigé, mais il ne peut plus être effacé.
tournament-other-opening = Ces coups ne commencent pas par l’ouverture de cette ronde.
tournament-transcript-online = Cette partie se joue en ligne : elle a déjà ses propres coups.
tournament-transcript-forfeit = Cette partie est saisie comme non jouée. Corrigez d’abord son résultat.
tournament-transcript-unfinished = La partie n’est pas terminée après le coup { $moves }. Ajoutez les coups manquants, ou indiquez d’abord qu’elle a été perdue au temps ou par abandon.
tournament-transcript-differs = Ces coups mènent à { $black }–{ $white }, mais le résultat saisi est { $entered_black }–{ $entered_white }. Corrigez l’un ou l’autre.

## Files

tournament-no-games = Aucune partie n’a encore ses coups. Joignez d’abord une liste de coups à un résultat.
tournament-no-format = Un tournoi s’exporte au format pgn, csv ou elo.
tournament-rating-no-games = Aucune partie entre deux personnes n’a encore de résultat.
tournament-rating-names = Le fichier de classement n’accepte ni accents ni virgules. Donnez le nom et le prénom pour { $names }.
tournament-rating-countries = Le fichier de classement demande un pays en trois lettres, comme FRA, pour { $names }.
tournament-rating-same-number = { $names } ont le même numéro fédéral.
tournament-rating-header =
    { $field ->
        [name] Le fichier de classement demande le nom du tournoi.
        [country] Le fichier de classement demande le pays où le tournoi a eu lieu.
       *[sender] Le fichier de classement demande le nom de l’expéditeur.
    }
tournament-rating-unaccented = Il n’accepte que des lettres sans accents.
tournament-rating-date = Le fichier de classement demande le premier jour du tournoi, sous la forme AAAA-MM-JJ.
