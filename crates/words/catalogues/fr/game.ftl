### The game page.

game-heading = Partie de Reversi { $code }
game-no-script = Il faut JavaScript pour jouer ou regarder.
game-side =
    { $side ->
        [you] Vous
        [black] Noir
       *[white] Blanc
    }

## The tab’s title, and links

game-title = { $title } · Outflank
game-title-your-move = ● À vous de jouer
game-room = Salon { $code }
game-players = { $black } – { $white }
game-preview-invites =
    { $named ->
        [true] { $name } vous invite à jouer au Reversi
       *[false] On vous invite à jouer au Reversi
    }
game-preview-waiting = Ouvrez le salon { $code } et appuyez sur Rejoindre. Sans inscription.
game-preview-playing = Suivez cette partie de Reversi en direct. Le score est de { $black }–{ $white }.
game-preview-over = Revoyez cette partie de Reversi, terminée sur le score de { $black }–{ $white }.

## The waiting room

game-invite = Inviter un ami
game-change-terms = Modifier
game-qr-code = Code QR du lien vers ce salon
game-qr-refused = Un code QR demande un code de salon, et une origine http ou https d’au plus { $most } octets.
game-room-link = Lien vers ce salon
game-copy-invite = Copier le lien
game-name = Votre nom
game-name-optional = Votre nom (facultatif)
game-optional = Facultatif
game-waiting-for-your-friend = En attente de votre adversaire
game-cancel = Annuler
game-resume = J’ai créé ce salon : reprendre ma place
game-newcomer = Vous découvrez le Reversi ?
game-newcomer-link = Lisez les règles en une minute.
game-loopback = Seul cet ordinateur peut ouvrir le lien : essayez-le dans un second onglet. Pour accueillir quelqu’un de votre réseau, relancez avec :
game-invites =
    { $named ->
        [true] { $name } vous invite à jouer
       *[false] On vous invite à jouer
    }
game-terms =
    { $side ->
        [black] Vous jouez Noir · { $clock }
       *[white] Vous jouez Blanc · { $clock }
    }
game-clock-none = Sans pendule
game-clock-minutes =
    { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
game-clock-seconds =
    { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
game-terms-from-position = { game-terms } · À partir de la position affichée
game-name-question = Sous quel nom voulez-vous jouer ?
game-name-save = Valider
game-name-skip = Jouer sans nom

## The score panels

game-ahead = En tête
game-discs-unit =
    { $count ->
        [one] pion
       *[other] pions
    }
game-presence =
    { $online ->
        [true] en ligne
       *[false] hors ligne
    }
game-series-help = Points marqués dans cette série de parties
game-series = Points de la série :
game-turn-sign = au trait
game-note-bot =
    { $level ->
        [classic] robot
       *[other] niveau { $level }
    }
game-note-you = vous
game-note-away = hors ligne
game-seconds-left =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }

## How the game stands

game-to-move =
    { $who ->
        [you] À vous de jouer
        [black] À Noir de jouer
        [white] À Blanc de jouer
       *[named] À { $name } de jouer
    }
game-thinking = { $name } réfléchit…
game-waiting = En attente d’un ami
game-seating = Vous prenez place…
game-watching = Vous regardez la partie. Les deux places sont prises.
game-you-play =
    { $side ->
        [black] Vous jouez Noir.
       *[white] Vous jouez Blanc.
    }
game-played =
    { $who ->
        [you] Vous avez joué { $square }.
        [black] Noir a joué { $square }.
        [white] Blanc a joué { $square }.
       *[named] { $name } a joué { $square }.
    }
game-take-turns = Jouez à tour de rôle sur cet écran.
game-how-to-move = Choisissez un point pour y poser un pion.
game-clocks-start = La pendule démarre après deux coups.
game-position =
    { $number ->
        [0] Position de départ
       *[other] Coup { $number } sur { $total }
    }
game-browsing = Vous regardez une position antérieure.
game-new-move =
    { $who ->
        [black] Nouveau coup : Noir a joué { $square }.
        [white] Nouveau coup : Blanc a joué { $square }.
       *[named] Nouveau coup : { $name } a joué { $square }.
    }
game-your-turn = C’est à vous de jouer.
game-reconnecting = Reconnexion…
game-unsaved = Votre coup n’est pas encore enregistré.
game-saving = Enregistrement de votre coup…
game-gone = Cette partie n’existe plus
game-gone-detail = Le serveur n’a plus de partie portant ce code.
game-no-storage = Ce navigateur ne peut pas garder votre place une fois l’onglet fermé. Pour revenir, copiez votre lien privé dans Partager.
game-link-without-seat = Ce lien privé ne donne aucune place dans cette partie.

## Passes

game-pass-sign = Passe
game-pass =
    { $side ->
        [you]
            { $next ->
                [black] Vous n’avez aucun coup : Noir rejoue.
               *[white] Vous n’avez aucun coup : Blanc rejoue.
            }
        [black]
            { $next ->
                [you] Noir n’a aucun coup : vous rejouez.
               *[other] Noir n’a aucun coup : Blanc rejoue.
            }
       *[white]
            { $next ->
                [you] Blanc n’a aucun coup : vous rejouez.
               *[other] Blanc n’a aucun coup : Noir rejoue.
            }
    }
game-passed =
    { $side ->
        [you]
            { $next ->
                [black] Vous n’aviez aucun coup : Noir a rejoué.
               *[white] Vous n’aviez aucun coup : Blanc a rejoué.
            }
        [black]
            { $next ->
                [you] Noir n’avait aucun coup : vous avez rejoué.
               *[other] Noir n’avait aucun coup : Blanc a rejoué.
            }
       *[white]
            { $next ->
                [you] Blanc n’avait aucun coup : vous avez rejoué.
               *[other] Blanc n’avait aucun coup : Noir a rejoué.
            }
    }

## For screen readers

game-heard-move =
    Coup { $number } : { $side ->
        [you] vous avez
        [black] Noir a
       *[white] Blanc a
    } joué { $square } et retourné { $count } { game-discs-unit }.
game-heard-score = Noir { $black }, Blanc { $white }.
game-heard-your-move = À vous de jouer.
game-heard-start = Position de départ.
game-heard-begun = La partie a commencé.
game-heard-takeback =
    { $number ->
        [0] Retour à la position de départ.
       *[other] Retour au coup { $number }.
    }
game-heard-result = { $headline }. { $detail }

## Why a square cannot be played

game-not-begun = La partie commence quand les deux joueurs sont là.
game-is-over = La partie est terminée.
game-not-current = C’est une position antérieure. Revenez à la partie pour jouer.
game-still-saving = Le dernier coup est en cours d’enregistrement.
game-their-turn =
    { $who ->
        [black] C’est à Noir de jouer.
        [white] C’est à Blanc de jouer.
       *[named] C’est à { $name } de jouer.
    }

## The result

game-aborted = Partie annulée
game-aborted-detail = Elle a pris fin avant de commencer, sans résultat.
game-expired = Ce salon a expiré
game-expired-detail = Personne ne l’a rejoint à temps.
game-verdict =
    { $who ->
        [nobody] Partie nulle
        [you] Vous gagnez
        [black] Noir gagne
        [white] Blanc gagne
       *[named] { $name } gagne
    }
game-verdict-score = { game-verdict }, { $first }–{ $second }
game-resigned =
    { $side ->
        [you] Vous avez abandonné
        [black] Noir a abandonné
       *[white] Blanc a abandonné
    }, avec { game-on-board }.
game-out-of-time =
    { $side ->
        [you] Vous avez perdu au temps
        [black] Noir a perdu au temps
       *[white] Blanc a perdu au temps
    }, avec { game-on-board }.
game-abandoned =
    { $side ->
        [you] Vous avez quitté la partie
        [black] Noir a quitté la partie
       *[white] Blanc a quitté la partie
    }, avec { game-on-board }.
game-agreed = D’un commun accord, avec { game-on-board }.
game-on-board =
    { $black } { $black ->
        [one] pion noir
       *[other] pions noirs
    } et { $white } { $white ->
        [one] blanc
       *[other] blancs
    } sur le plateau
game-board-full = Le plateau est plein.
game-ended-early =
    { $wiped ->
        [black] Noir n’a plus de pions
        [white] Blanc n’a plus de pions
       *[nobody] Aucun camp ne peut jouer
    } : la partie se termine avec { $empty } { $empty ->
        [one] case vide
       *[other] cases vides
    }.
game-tournament-score = Score de tournoi : { $first }–{ $second }.

## Buttons and questions

game-undo = Reprendre
game-take-back = Reprendre
game-draw = Nulle
game-offer-draw = Nulle ?
game-abort = Annuler la partie
game-resign = Abandon
game-rules = Règles
game-ask-resign = Abandonner cette partie ?
game-yes-resign = Oui, abandonner
game-ask-abort = Annuler cette partie ? Elle n’aura pas de résultat.
game-yes-abort = Oui, annuler la partie
game-ask-draw = Déclarer la partie nulle ?
game-yes-draw = Oui, nulle
game-keep-playing = Continuer
game-back = Retour à la partie
game-review = Bilan
game-new = Nouvelle partie
game-again = Rejouer
game-go-to-rematch = Aller à la revanche
game-watch-rematch = Voir la revanche

## Offers and claims

game-draw-offer =
    { $who ->
        [you] Vous avez proposé la nulle.
        [black] Noir propose la nulle.
        [white] Blanc propose la nulle.
       *[named] { $name } propose la nulle.
    }
game-takeback-offer =
    { $who ->
        [you] Vous avez demandé à reprendre votre coup.
        [black] Noir demande à reprendre un coup.
        [white] Blanc demande à reprendre un coup.
       *[named] { $name } demande à reprendre un coup.
    }
game-rematch-offer =
    { $who ->
        [you] Vous avez proposé une revanche.
        [black] Noir propose une revanche.
        [white] Blanc propose une revanche.
       *[named] { $name } propose une revanche.
    }
game-accept = Accepter
game-decline = Refuser
game-withdraw = Retirer
game-declined = Votre proposition a été refusée.
game-left =
    { $who ->
        [black] Noir a quitté la partie.
        [white] Blanc a quitté la partie.
       *[named] { $name } a quitté la partie.
    }
game-claim-soon = { game-left } Vous pourrez réclamer la victoire dans { $time }
game-claim = Réclamer la victoire
game-abort-soon = Si les deux premiers coups ne sont pas joués, la partie sera annulée dans { $time }

## The moves

game-moves = Coups
game-opening = Ouverture : { opening-name }
game-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
game-first = Aller au début
game-previous = Coup précédent
game-next = Coup suivant
game-last = Aller au dernier coup

## Sharing

game-share = Partager
game-share-title = Partager cette partie
game-copy-link = Copier le lien
game-copy-link-help = Toute personne qui l’a peut regarder.
game-copy-moves = Copier les coups
game-copy-moves-help = Les coups sous forme de texte, pour d’autres programmes.
game-copy-seat = Copier mon lien privé
game-copy-seat-help = Pour retrouver votre place sur un autre appareil. Quiconque l’a peut jouer pour vous.

## Hints and warnings

game-hint = Indice
game-hint-looking = Recherche du meilleur coup…
game-hint-try = Essayez { $square }
game-heard-hint = Indice : essayez { $square }. { $reason }
game-coach = Coach
game-coach-help = M’avertir après une gaffe, ou une erreur qui perd un coin
game-coach-on = Le coach vous avertira après une gaffe, ou une erreur qui perd un coin, et vous proposera de reprendre le coup.
game-coach-off = Le coach est désactivé.
game-coach-not-loaded = Le coach n’a pas pu être chargé. Rechargez la page pour réessayer.
game-coach-failed = Le coach n’a pas pu vérifier votre coup.
game-blunder =
    { $grade ->
        [mistake] { $square } était une erreur
       *[blunder] { $square } était une gaffe
    }
game-heard-blunder = Coach : { game-blunder }. { $reason } Vous pouvez reprendre ce coup.
game-blunder-take-back = Reprendre le coup
game-blunder-play-on = Continuer
