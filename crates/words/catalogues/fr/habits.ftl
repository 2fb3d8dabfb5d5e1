### Your habits.

habits-title = Vos habitudes
habits-description = Où vous perdez des pions dans vos parties de Reversi, et ce qu’il faut travailler en priorité.
habits-adding-up = Synthèse de vos parties…
habits-extent =
    { $games ->
        [one] Vous avez perdu { position-lost-discs } dans la partie dont vous avez fait le bilan.
       *[other] Vous avez perdu { position-lost-discs } dans les { $games } parties dont vous avez fait le bilan.
    }
habits-no-games = Aucun bilan pour l’instant
habits-how = Faites le bilan d’une de vos parties. Cette page montrera alors où vous perdez des pions, et quoi travailler ensuite.
habits-play = Jouer une partie
habits-paste = Coller une partie

## What to do next

habits-next = À travailler en priorité
habits-next-why =
    { $stage ->
        [opening] C’est l’ouverture
        [midgame] C’est le milieu de partie
        [endgame] C’est la finale
       *[none] C’est le type d’erreur
    } qui vous a coûté le plus cher dans { $games ->
        [one] votre dernière partie
       *[other] vos { $games } dernières parties
    } : { position-lost-discs }.
habits-read = Lire la leçon
habits-practise = Problèmes : { $title }
habits-flawless = Le coach n’a rien à redire à vos dernières parties. Essayez un adversaire plus fort.

## Where the discs went

habits-by-cause = Pions perdus, par cause
habits-early-edge = Aller trop tôt au bord
habits-last-moves = Parité et résultats manqués
habits-unexplained = Petites fautes, ou cause non trouvée
habits-counting-rule = Ici, un coup à peu près aussi bon que le meilleur ne coûte rien, et aucun ne coûte plus de 32 pions. Le total d’un bilan peut donc être plus élevé.
habits-in-games =
    { $count ->
        [one] dans { $count } partie
       *[other] dans { $count } parties
    }
habits-by-stage = Pions perdus, par phase
habits-stage =
    { $stage ->
        [opening] Ouverture, jusqu’au coup 20
        [midgame] Milieu de partie, jusqu’au coup 42
       *[endgame] Finale
    }
habits-per-move = { $discs } par coup

## The trend. $now has decimals, so no noun agrees with it.

habits-over-time = La tendance
habits-trend =
    { $direction ->
        [better] Vous progressez. Pions perdus par coup : { $now } dans vos { $games } dernières parties, contre { $before } auparavant.
        [worse] Vous perdez plus de pions ces derniers temps : { $now } par coup dans vos { $games } dernières parties, contre { $before } auparavant. Des adversaires plus forts ont aussi cet effet.
       *[steady] Votre niveau est stable. Pions perdus par coup : { $now } dans vos { $games } dernières parties, et { $before } auparavant.
    }
habits-no-trend = Une tendance apparaît après le bilan de quatre parties.
habits-chart = Pions perdus par coup dans chaque partie, la plus récente en dernier : { $values }
habits-chart-key = Pions perdus par coup dans chaque partie, la plus récente à droite. La plus haute barre vaut { $most }.

## The games

habits-games = Les parties prises en compte
habits-game =
    { $color ->
        [black] Avec Noir, { $date }
       *[white] Avec Blanc, { $date }
    }
habits-remove = Ne plus compter cette partie : { $name }
habits-kept-here = Elles sont conservées dans ce navigateur, à la date de leur bilan. Les 100 dernières comptent.
