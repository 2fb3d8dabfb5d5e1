### The command line. Runs of spaces line up columns. Commands and options stay in English.

cli-error = erreur : { $fact }
cli-note = remarque : { $fact }
cli-in-file = { $file } : { $fact }
cli-several-games = il y a plusieurs parties : extrayez-en une avec `outflank convert --game N`
cli-no-such-game = il n’y a pas de partie { $number } : l’entrée en contient { $total }
cli-bad-records =
    { $bad ->
        [one] { $bad } enregistrement sur { $total } n’a pas pu être lu
       *[other] { $bad } enregistrements sur { $total } n’ont pas pu être lus
    }
cli-only-name-files = ces fichiers WTHOR contiennent des noms : lisez un fichier .wtb du même dossier
cli-paste =
    { $windows ->
        [true] Collez une partie, puis tapez Ctrl-Z et Entrée sur une nouvelle ligne.
       *[false] Collez une partie, puis tapez Ctrl-D sur une nouvelle ligne.
    }
cli-empty-folder = { $folder } : le dossier ne contient aucun fichier de parties
cli-no-interrupt = impossible d’intercepter Ctrl-C
cli-interrupted = interruption : la sortie donne ce qui a été trouvé jusqu’ici

## convert and replay

cli-too-many-boards = une image contient au plus { $limit } parties : choisissez-en une avec --game
cli-replay-player =
    { $color ->
        [black] Noir  ({ $letter }) { $discs }  { $name }
       *[white] Blanc ({ $letter }) { $discs }  { $name }
    }
cli-replay-start = Départ :     { $board }
cli-replay-moves = Coups :      { $moves }
cli-replay-opening = Ouverture :  { $name }
cli-replay-to-move-again =
    { $color ->
        [black] Trait :      Noir, car Blanc doit passer
       *[white] Trait :      Blanc, car Noir doit passer
    }
cli-replay-to-move =
    { $color ->
        [black] Trait :      Noir
       *[white] Trait :      Blanc
    }
cli-replay-legal = Légaux :     { $squares }
cli-replay-result-stated = Résultat :   { $result } (tel qu’enregistré ; la partie n’a pas été jouée jusqu’au bout)
cli-replay-result-with-empties = Résultat :   { $result } (en comptant les cases vides)
cli-replay-result = Résultat :   { $result }

## Searches

cli-reach-exact = exact
cli-reach-book = bibliothèque
cli-reach-end = jusqu’à la fin à { $percent } %
cli-reach-depth = profondeur { $depth }
cli-effort = { $nodes } nœuds en { $seconds } s ({ $speed } M nœuds/s)
cli-so-far = pour l’instant { $best } { $value }, { $reach }, { $nodes } nœuds
cli-after-seconds = { $seconds } s : { $progress }
cli-pass = passe
cli-analyze-over = La partie est terminée : Noir { $black }, Blanc { $white }. --moves N l’arrête après N coups.
cli-analyze-book = --no-book lance une recherche à la place
cli-analyze-heading =
    { $color ->
        [black] À Noir de jouer ; { $reach } ; { $effort }
       *[white] À Blanc de jouer ; { $reach } ; { $effort }
    }
cli-analyze-columns = Coup  Score  Type      Suite
cli-analyze-kind =
    { $kind ->
        [exact] exact
        [book] biblio.
       *[estimate] estimé
    }

## solve

cli-solve-other-score = le fichier indique { $stated }, mais le score est { $score }
cli-solve-illegal = le fichier cite { $action }, mais { $cause }
cli-solve-other-value = le fichier indique { $stated } pour { $action }, qui vaut { $value }
cli-solve-unlisted = { $best } ({ $score }) est meilleur que tous les coups cités par le fichier ({ $top })
cli-solve-position-at = Position { $number } ({ $place })
cli-solve-position = Position { $number }
cli-solve-finding =
    { $mismatch ->
        [true] { $position } : désaccord : { $fact }
       *[false] { $position } : remarque : { $fact }
    }
cli-solve-summary =
    { $count } { $count ->
        [one] position
       *[other] positions
    }, { $checked ->
        [0] { $effort }
       *[other] { $effort } ; en accord avec le fichier : { $agreed } sur { $checked }
    }
cli-solve-hopeless = Avec { $count } cases vides, cela peut être très long. Ctrl-C affiche le meilleur coup trouvé, et `outflank analyze` donne une estimation.
cli-solve-mismatches =
    { $count ->
        [one] désaccord avec les scores indiqués dans { $count } position
       *[other] désaccord avec les scores indiqués dans { $count } positions
    }
cli-solve-side =
    { $color ->
        [black] Noir
       *[white] Blanc
    }
cli-solve-over = (partie terminée)
cli-solve-unproved = (non prouvé)
cli-solve-columns = #  Vides  Trait  Coup   Score            Nœuds  Secondes  Suite

## play

cli-play-help = Tapez une case, par exemple f5, ou bien hint (indice), undo (reprendre), new (rejouer), help (aide) ou quit (quitter).
cli-play-way-back = Pour revenir à cette partie : { $command }
cli-play-opponent = { $name } : { $character }
cli-play-rules =
    Posez un pion de façon à encadrer, avec l’un des vôtres, un alignement de pions adverses : ceux-ci sont retournés.
    Les cases marquées sont vos coups possibles. Qui a le plus de pions à la fin gagne.
cli-play-pass = On ne passe que si l’on n’a aucun coup, et cela se fait alors tout seul.
cli-play-unknown = « { $text } » n’est ni une case ni une commande. { cli-play-help }
cli-play-discs =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
cli-play-played =
    { $who ->
        [you] Vous avez joué { $square } et retourné { $discs }.
        [black] Noir a joué { $square } et retourné { $discs }.
        [white] Blanc a joué { $square } et retourné { $discs }.
       *[bot] { $name } a joué { $square } et retourné { $discs }.
    }
cli-play-passed =
    { $who ->
        [you] Vous n’aviez aucun coup et avez passé.
        [black] Noir n’avait aucun coup et a passé.
        [white] Blanc n’avait aucun coup et a passé.
       *[bot] { $name } n’avait aucun coup et a passé.
    }
cli-play-illegal = Coup refusé : { $cause }.
cli-play-thinking = { $name } réfléchit…
cli-play-hint = Indice : { $hint }
cli-play-over = La partie est terminée.
cli-play-took-back = Vous avez repris { $square }.
cli-play-nothing-to-undo = Il n’y a aucun coup à reprendre.
cli-play-moves = Coups : { $moves }
cli-play-opening = Ouverture : { $name }
cli-play-again = { $verdict } Tapez new (rejouer), undo (reprendre) ou quit (quitter).
cli-play-to-move =
    { $color ->
        [black] À Noir de jouer : { $squares }
       *[white] À Blanc de jouer : { $squares }
    }
cli-play-score-with-empties = { $discs } ({ $tournament } avec les cases vides)
cli-play-won =
    { $who ->
        [you] Vous avez gagné { $score }.
        [black] Noir a gagné { $score }.
        [white] Blanc a gagné { $score }.
       *[bot] { $name } a gagné { $score }.
    }
cli-play-drawn = Partie nulle, { $score }.
cli-play-player =
    { $who ->
        [you] Vous
        [black] Noir
        [white] Blanc
       *[bot] { $name }
    }
cli-play-bot = { $name }, niveau { $level }

## match

cli-no-folder = impossible de lancer { $program } : le dossier { $folder } n’existe pas
cli-cannot-start = impossible de lancer { $program }
cli-closed-output = a fermé sa sortie
cli-last-words = { $status }, après avoir affiché « { $text } »
cli-match-forfeited =
    { $count ->
        [one] { $count } partie terminée par forfait
       *[other] { $count } parties terminées par forfait
    }
cli-match-stopped = le match a été arrêté après { $count } forfaits d’un même joueur
cli-match-timed-out = pas de réponse à « { $request } » en { $seconds } s
cli-match-ended = pas de réponse à « { $request } » ({ $how })
cli-match-unexpected = a répondu « { $answer } » à « { $request } »
cli-match-hung = { $name } ne répond plus : { $detail }
cli-match-died = { $name } a cessé de fonctionner : { $detail }
cli-match-illegal = { $name } a joué un coup illégal : { $detail }
cli-match-broke-protocol = { $name } a enfreint le protocole : { $detail }
cli-match-first = { $name } (premier)
cli-match-second = { $name } (second)
cli-match-at-start = au démarrage, { $fault }
cli-match-cancelled = le match a pris fin alors que le programme { $name } démarrait
cli-match-time-left = reste { $time }
cli-match-player =
    { $color ->
        [black] { $name } (Noir)
       *[white] { $name } (Blanc)
    }
cli-match-fault = Partie { $number } : { $fault } ; après { $moves }
cli-match-progress =
    { $count ->
        [one] Après { $count } partie : { $standing }
       *[other] Après { $count } parties : { $standing }
    }
cli-match-heading =
    { $count ->
        [one] { $first } contre { $second }, { $count } partie
       *[other] { $first } contre { $second }, { $count } parties
    }
cli-match-score = Score     { $standing }
cli-match-elo = Elo       { $elo } (intervalle à 95 % : de { $low } à { $high })
cli-match-margin = Écart     { $discs } pions par partie
cli-match-time = Durée     { $total } s, { $each } s par partie : { $name }
cli-match-forfeits =
    { $count ->
        [one] Forfaits  { $count } partie : { $name }
       *[other] Forfaits  { $count } parties : { $name }
    }
cli-match-time-losses =
    { $count ->
        [one] Pendule   { $count } partie perdue au temps : { $name }
       *[other] Pendule   { $count } parties perdues au temps : { $name }
    }
cli-match-opening-over = l’ouverture { $number } est une partie terminée ; --opening-moves N prend les premiers coups de chacune
cli-match-opening-set-up = l’ouverture { $number } est une position composée, que GTP ne peut pas transmettre à un moteur
cli-match-h0 = H0 acceptée ({ $elo } Elo ou moins)
cli-match-h1 = H1 acceptée ({ $elo } Elo ou plus)
cli-match-undecided = indécis
cli-match-sprt = SPRT      { $verdict }, LLR { $llr } avec des bornes de ±{ $bound }
cli-match-standing =
    { $percent } % ({ $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    })
