### The puzzle page, and the exercises that it shares with the review.

practice-title = Problèmes
practice-description = Des problèmes de Reversi à votre niveau, un problème par jour, et vos propres erreurs à corriger.
practice-region = Le problème
practice-kinds = Types de problèmes
practice-tab = Au choix
practice-daily-tab = Du jour
practice-daily-done = résolu
practice-mistakes-tab = Mes erreurs
practice-finding = Recherche d’un problème…
practice-another = Autre problème
practice-solve-puzzles = Résoudre des problèmes

## A puzzle

practice-daily-title = { $date } · { $title }
practice-difficulty =
    { $difficulty ->
        [easy] Facile
        [hard] Difficile
       *[medium] Moyen
    }
practice-daily-solved = Vous avez résolu celui-ci. Le prochain arrive demain.
practice-daily-spoiled = Vous avez vu la réponse : celui-ci ne compte plus pour votre série.
practice-next = Problème suivant
practice-more = Autres problèmes

## Answers

practice-show-answer = Voir la réponse
practice-checking = Vérification…
practice-wrong = Pas { $square }
practice-better = Il y a un meilleur coup.
practice-punishment = Ce qui s’ensuit
practice-right = Oui, c’est bien { $square }
practice-answer = La réponse est { $square }

## A mistake from a game

practice-own-game = Tiré d’une de vos parties
practice-improve = Trouvez un meilleur coup pour { board-side }
practice-was-played =
    { $who ->
        [black] Ici, Noir a joué { $square }.
        [white] Ici, Blanc a joué { $square }.
       *[you] Ici, vous avez joué { $square }.
    } Tout coup aussi bon que le meilleur est accepté.
practice-what-went-wrong = Ce qui n’allait pas dans la partie
practice-dismiss = Ne plus proposer
practice-next-mistake = Erreur suivante
practice-nothing-due = Rien à revoir pour l’instant
practice-comes-back = Votre prochaine erreur reviendra { $when }. Chaque bonne réponse allonge le délai.
practice-no-mistakes = Aucune erreur à travailler
practice-how-mistakes-come = Jouez une partie et faites-en le bilan. Les coups ratés reviendront ici, de moins en moins souvent à mesure que vous les corrigerez.

## The solver’s record

practice-record = Vos résultats
practice-rating = Votre classement
practice-solved = Résolus
practice-streak = Jours de suite
practice-no-record = Plus vous en résolvez, plus les problèmes sont difficiles.
practice-revisit =
    { $solved ->
        [true] Résolu : le refaire
       *[false] Manqué : réessayer
    }
practice-themes = Thèmes
practice-all-themes = Tous les thèmes
practice-theme-solved =
    { $done ->
        [one] { $done } résolu sur { $all }
       *[other] { $done } résolus sur { $all }
    }
