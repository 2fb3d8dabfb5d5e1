### Playing a puzzle out, and the counting trainer.

puzzle-retired = Retiré de la collection
puzzle-rule =
    { $proof ->
        [exact] Un seul coup gagne. Jouez jusqu’au bout.
       *[search]
            { $length ->
                [one] Un coup est nettement meilleur que les autres. Jouez-le sur le plateau.
               *[other] Un coup se détache. Trouvez-le, puis enchaînez : { $length } coups en tout.
            }
    }
puzzle-go-on =
    { $proof ->
        [exact] À { board-side } de jouer : conservez le gain.
       *[search] À { board-side } de jouer : enchaînez.
    }
puzzle-was-right =
    { $shortfall ->
        [0] { $square } était le bon coup.
        [one] { $square } gagne aussi, mais avec { $shortfall } pion de moins que le meilleur coup.
       *[other] { $square } gagne aussi, mais avec { $shortfall } pions de moins que le meilleur coup.
    }
puzzle-answered =
    { $count ->
        [one] { board-side } a répondu { $squares }.
       *[other] Vous avez dû passer, et { board-side } a joué { $squares }.
    }
puzzle-solved = Résolu
puzzle-won = Résolu : { board-side } gagne { $high }–{ $low }
puzzle-why = Pourquoi ce premier coup, et pas un autre
puzzle-solution = La solution
puzzle-no-such-turn = Après ces coups, le problème n’a aucun coup à vous demander.

## Counting

counting-tab = Compter
counting-prompt = Combien de pions aura { board-side } ?
counting-method = { board-side } a pour l’instant { position-lost-discs }. Jouez de tête les coups numérotés. À chaque coup de { board-side }, ajoutez le pion posé et ceux qu’il retourne. À chaque coup adverse, retranchez les pions retournés.
counting-square = coup { $number }, joué par { board-side }
counting-move = { board-side } joue { $square }
counting-answer = Pions de { board-side } à la fin
counting-nudge =
    { $more ->
        [true] Un de plus
       *[false] Un de moins
    }
counting-check = Vérifier
counting-show = Voir le compte
counting-choose-length = Longueur de la suite
counting-length =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
counting-record =
    { $answered ->
        [0] Comptez sans jouer
       *[other]
            { $right } { $right ->
                [one] bonne réponse
               *[other] bonnes réponses
            } sur { $answered }
    }
counting-right = Oui, { board-side } finit avec { position-lost-discs }
counting-wrong = Pas { $guess } : { board-side } finit avec { position-lost-discs }
counting-result = { board-side } finit avec { position-lost-discs }
counting-start = Départ
counting-step =
    { $own ->
        [true]
            1 posé, { $turned } { $turned ->
                [one] retourné
               *[other] retournés
            }
       *[false]
            { $turned } { $turned ->
                [one] perdu
               *[other] perdus
            }
    }
counting-next =
    { $longer ->
        [true] Une suite plus longue
       *[false] Une autre suite
    }
counting-bad-length = Une suite à compter a de { $least } à { $most } coups.
counting-bad-discs = Un camp a de 0 à 64 pions.
counting-no-moves = Il n’y a aucun coup à compter.
counting-none = Il n’y a aucune suite de cette longueur à compter.
