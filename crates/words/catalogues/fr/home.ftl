### The front page.

home-preview-title = Outflank : jouer au Reversi et progresser
home-preview-description = Affrontez un robot ou un ami, apprenez le jeu et comprenez vos défaites. Sans inscription.
home-headline = Jouez au Reversi, et{ "\u00A0" }progressez.
home-lead = Sans inscription. Vous débutez ?
home-lead-link = Apprenez pas à pas.
home-no-script = Il faut JavaScript pour jouer. Les leçons se lisent sans.

## Starting a game

home-play-bot = Contre le robot
home-play-friend = Contre un ami
home-play-local = À deux sur cet écran
home-level = Niveau du robot
home-level-title = { $title }.
home-first-move = Jouer un premier coup contre le robot
home-first-move-caption = Jouez ici un premier coup, et le robot vous répondra.
home-position = La position de départ
home-position-caption = Choisissez un adversaire pour jouer à partir de cette position.
home-join-unknown = Aucune partie ne porte ce code. Vérifiez-le, ou redemandez-le à la personne qui vous invite.

## Options

home-options = Options
home-options-summary = { $color } · { $clock } · { $start }
home-color = Votre couleur
home-color-random = Au hasard
home-clock = Cadence : minutes + secondes par coup
home-clock-none = Sans
home-clock-other = Autre
home-clock-minutes = Minutes par joueur
home-clock-increment = Secondes par coup
home-clock-faulty = Cadence à vérifier
home-clock-fault =
    { $box ->
        [minutes] Donnez à chaque joueur entre { $least } et { $most } minutes.
       *[increment] Le nombre de secondes ajoutées par coup doit être un entier de { $least } à { $most }.
    }
home-start = Départ
home-start-standard = Standard
home-start-balanced = Équilibré
home-start-position = Position
home-start-summary =
    { $start ->
        [standard] Standard
        [balanced] Équilibré
       *[position] Position
    }
home-start-balanced-help = Commencez après huit coups, dans une ouverture tirée au sort qui n’avantage aucun camp.
home-start-position-help = Collez des coups, une position ou une partie.
home-start-position-link = Ou composez une position sur le plateau d’analyse.
home-start-many-games = Ce texte contient { $count } parties. N’en collez qu’une.

## This browser’s games

home-unfinished = Parties en cours
home-recent = Parties récentes
home-show-all = Afficher les { $count }
home-show-fewer = Réduire la liste
home-game-local = Sur cet écran
home-game-against = Contre { $name }
home-game-waiting = En attente
home-game-their-move = À l’adversaire
home-game-drawn = Nulle
home-game-won =
    { $side ->
        [you] Gagnée
        [black] Noir a gagné
       *[white] Blanc a gagné
    }
home-game-lost = Perdue
home-game-score = { $own }–{ $other } · { $when }
home-just-now = à l’instant
home-remove = Retirer de cette liste : { $title }
home-removed = Partie retirée. Son lien mène toujours à votre place.
home-put-back = Rétablir

## The other parts of the site

home-paths = Progresser
home-learn = Apprendre le jeu
home-learn-help = Des règles à la vraie stratégie, sur un plateau interactif.
home-puzzles = Résoudre des problèmes
home-puzzles-help = Un par jour, et bien d’autres à votre niveau.
home-analyse = Analyser une partie
home-analyse-help = Collez une partie et voyez ce que valait chaque coup.
