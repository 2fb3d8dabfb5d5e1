### The guide’s pages of openings, studies and drills.

openings-title = Ouvertures
openings-description = Les ouvertures du Reversi qui portent un nom, famille par famille, avec leurs coups, leurs valeurs et de quoi les réviser.
openings-introduction = { $count } ouvertures, chacune avec son nom, ses coups et la valeur que lui donne le moteur. Choisissez-en une, et révisez-la jusqu’à la savoir.
openings-invitation = Les ouvertures qui portent un nom, famille par famille, avec de quoi les réviser et les parties où elles se jouent.
openings-families = Familles
openings-count =
    { $count ->
        [one] { $count } ouverture
       *[other] { $count } ouvertures
    }
openings-family-description = { $name } : les coups de cette ouverture de Reversi et de ses variantes, leurs valeurs, et de quoi les réviser.
openings-trail = Place de cette famille
openings-drill = Réviser
openings-drill-short = Réviser
openings-drill-named = Réviser : { $name }
openings-explore = Explorer
openings-values = Une valeur est l’écart final, en pions, estimé par le moteur.
openings-value =
    { $discs ->
        [0] Égalité
       *[other] { board-side } +{ $discs }
    }
openings-branches = Familles dérivées

## Studies

studies-title = Vos études
studies-introduction = Une étude conserve les suites du plateau d’analyse, avec vos commentaires et vos flèches, pour les partager ou les réviser.
studies-new = Commencer une étude
studies-none = Vous n’avez pas encore d’étude. Jouez quelques suites sur le plateau d’analyse, puis choisissez Étude.
studies-loading = Chargement de vos études…
studies-study = Étude
studies-name = Nom
studies-save = Enregistrer
studies-saved = Enregistrée
studies-unsaved = Non enregistrée
studies-save-copy = Enregistrer une copie
studies-save-copy-detail = Une étude à vous, qui laisse celle-ci intacte.
studies-copy-name = { $name } (copie)
studies-copy-link = Copier le lien de l’étude
studies-copy-link-detail = Quiconque l’a peut lire l’étude et la copier, mais pas la modifier.
studies-copy-link-unsaved = Il ouvre la version enregistrée, sans vos modifications. Enregistrez d’abord pour les partager.
studies-delete = Supprimer « { $name } »
studies-delete-question = Supprimer l’étude « { $name } » ? Son lien cessera de fonctionner.
studies-conflict = Cette étude a été modifiée depuis que vous l’avez ouverte, peut-être dans un autre onglet.
studies-open-saved = Ouvrir cette version
studies-replace = La remplacer par la mienne
studies-unknown = Cette étude n’existe pas. Elle a peut-être été supprimée.
studies-not-yours = Seule la personne qui a créé cette étude peut la modifier. Vous pouvez en enregistrer une copie.
studies-bad-name = Il faut à une étude un nom d’au plus { $limit } caractères.
studies-too-many-lines = Une étude contient au plus { $limit } variantes.
studies-too-many = Vous avez atteint la limite de { $limit } études. Supprimez-en d’abord une.

## Arrows and circles on the analysis board

studies-draw = Tracer des flèches
studies-draw-how = Choisissez deux cases pour une flèche, ou deux fois la même pour un cercle. Recommencez pour l’effacer.
studies-drawing =
    { $circle ->
        [true] Un cercle en { $from }
       *[false] Une flèche de { $from } à { $to }
    }
studies-drawing-removed = Effacé

## Drills

drill-title = Révision
drill-description = Révisez une ouverture de Reversi ou l’une de vos études, jusqu’à en trouver tous les coups.
drill-loading = Préparation de la révision…
drill-which-side = Quelle couleur voulez-vous travailler ?
drill-find = Trouvez votre coup
drill-find-detail = Vous jouez { board-side }.
drill-again-detail = Vous jouez { board-side }. Vous avez déjà manqué ce coup.
drill-replying = L’autre camp joue…
drill-right = C’est bien { $square }
drill-turned = C’est { $square }, par symétrie. La révision le joue dans ce sens-ci.
drill-sound = { $square } est correct, mais hors de votre répertoire
drill-sound-detail = Cela ne compte pas comme une faute. Trouvez le coup que vous apprenez.
drill-bad = { $square } est un coup faible
drill-goes-on = Après { $square }, c’est à { board-side } de jouer, et le moteur prévoit { $moves }.
drill-unjudged = { $square } n’est pas dans votre répertoire
drill-answer = Ici, votre coup est { $squares }
drill-answer-detail = Jouez-le pour continuer. Cette position reviendra.
drill-line-done = La suite est terminée
drill-line-misses =
    { $count ->
        [0] Vous avez trouvé tous les coups.
        [one] Vous avez manqué { $count } coup. Il reviendra.
       *[other] Vous avez manqué { $count } coups. Ils reviendront.
    }
drill-next = Continuer
drill-other-side = Travailler l’autre couleur
drill-standing =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    } à connaître. Coups manqués à revoir : { $misses }.
drill-due =
    { $count ->
        [one] Revoir { $count } coup manqué
       *[other] Revoir { $count } coups manqués
    }
drill-none-due = Aucun coup manqué à revoir
drill-none-due-detail = Choisissez une ouverture ou l’une de vos études à réviser.
drill-next-due = Le prochain revient le { $date }.
drill-unknown-opening = Aucune ouverture répertoriée n’a ces coups.
drill-one-subject = Une révision porte soit sur une ouverture, soit sur une étude.
drill-no-moves = { board-side } n’a aucun coup à trouver dans ces suites.
