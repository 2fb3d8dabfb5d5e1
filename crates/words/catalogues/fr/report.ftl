### The review page.

report-title = Bilan
report-description = Une partie de Reversi, coup par coup : ce que chaque coup a coûté, pourquoi, et ce qu’il valait mieux jouer.
report-heading = Bilan d’une partie
report-course = Le cours de la partie
report-region = Le bilan
report-you = Vous
report-analyse = Analyser
report-analyse-meaning = Ouvrir cette position sur le plateau d’analyse
report-back-to-game = Retour à la partie
report-to-analysis = Aller au plateau d’analyse
report-reviewing = Examen de la partie…
report-progress = Examen du coup { $number } sur { $total }…
report-ready = Le bilan est prêt.
report-no-moves = Cette partie n’a aucun coup à examiner.

## The graph

report-graph = Courbe d’évaluation
report-graph-side = Avantage à { board-side }
report-graph-move =
    { $number ->
        [0] Position de départ
       *[other] Coup { $number }
    }
report-graph-point = Coup { $number }, { $square } : { $outlook }
report-in-game = Coup { $number } sur { $total }
report-in-line = Coup { $number } sur { $total } de la suite
report-own-line = Votre propre suite

## The summary

report-summary = Résumé
report-unfinished = Partie inachevée
report-opening = Ouverture : { $opening }
report-figures = Le jeu de chaque camp
report-figure =
    { $key ->
        [loss] Pions perdus
        [endgame_loss] …dont en finale
        [best] Meilleurs coups
        [good] Bons coups
        [inaccuracies] Imprécisions
        [mistakes] Erreurs
       *[blunders] Gaffes
    }
report-loss-meaning = « Pions perdus » additionne ce que chaque coup a cédé par rapport au meilleur.
report-endgame-meaning = La part perdue dans les 18 derniers coups
report-turning-points = Tournants de la partie
report-worst = Pires coups
report-no-worst = aucun
report-loss =
    { $exact ->
        [true] { $loss }
       *[false] ≈{ $loss }
    }
report-loss-of-all = anéantissement
report-solving =
    { $count ->
        [one] Résolution de la finale : encore { $count } coup…
       *[other] Résolution de la finale : encore { $count } coups…
    }
report-exact-from =
    { $number ->
        [0] Les appréciations sont des estimations (≈).
        [1] Toutes les appréciations sont exactes.
       *[other] Valeurs exactes à partir du coup { $number }, estimées (≈) avant.
    }
report-which-side = Quelle couleur aviez-vous ?
report-which-side-why = Pour ne garder que vos propres erreurs.
report-neither = Aucune

## Move by move

report-moves = Coup par coup
report-start = Position de départ
report-how-to-step = Parcourez la partie avec les flèches, ou pointez la courbe.
report-not-yet = Le coup { $number } n’est pas encore examiné…
report-move = Coup { $number } : { $square }
report-grade =
    { $grade ->
        [prescribed] Ouverture imposée
        [forced] Forcé
        [best] Meilleur coup
        [good] Bon coup
        [inaccuracy] Imprécision
        [mistake] Erreur
       *[blunder] Gaffe
    }
report-no-cause = Il n’y a pas de raison simple. Comparez les deux suites.
report-estimate =
    { $solving ->
        [true] Cette appréciation est une estimation ; le calcul exact est en cours.
       *[false] Cette appréciation est une estimation.
    }
report-spoken-verdict = Coup { $number }, { $square } : { report-grade }. { $comment }
report-outlook = Après { $square } : { $outlook }.
report-note =
    { $grade ->
        [prescribed] imposé
       *[other] { grade }
    }
report-note-with-loss = { report-note } { $loss }
report-previous-mistake = Erreur précédente

## Retrying mistakes

report-retry =
    { $who ->
        [black] Corriger les erreurs de Noir ({ $count })
        [white] Corriger les erreurs de Blanc ({ $count })
       *[you] Corriger vos erreurs ({ $count })
    }
report-nothing-to-retry =
    { $own ->
        [true] Vous n’avez fait aucune erreur : il n’y a rien à corriger.
       *[false] Aucun camp n’a fait d’erreur : il n’y a rien à corriger.
    }
report-retry-region = Corriger vos erreurs
report-retry-progress =
    { $open ->
        [true] Erreur { $index } · coup { $number }
       *[false] Erreur { $index } sur { $total } · coup { $number }
    }
report-retry-waiting = Résolution de la position suivante, pour s’assurer que c’était une erreur…
report-stop = Arrêter
report-finish = Terminer
report-all-done = C’est terminé
report-found = Vous en avez corrigé { $found } sur { $asked } au premier essai
report-come-back =
    { $own ->
        [true] Ces positions reviendront parmi vos problèmes, de moins en moins souvent à mesure que vous les réussirez.
       *[false] Si ces coups sont les vôtres, choisissez votre couleur dans le bilan : ils reviendront parmi vos problèmes.
    }
report-back-to-review = Retour au bilan
