### The pages of a tournament.

## On the club page

event-section = Tournois
event-section-lead = Organisez un tournoi au club ou en classe, en ligne ou en salle. Personne n’a besoin de compte.
event-yours = Vos tournois
event-name = Nom du tournoi
event-name-example = Tournoi du vendredi
event-where = Où se joue-t-il ?
event-venue =
    { $venue ->
        [board] En salle
       *[online] En ligne
    }
event-create = Créer un tournoi
event-find = Vous avez un code de tournoi ?
event-find-go = Ouvrir
event-organiser = Organisateur
event-forget = Oublier { $name } sur cet appareil
event-forget-question = Oublier { $name } sur cet appareil ? Il vous faudra ensuite votre lien d’organisateur pour gérer ce tournoi.

## The head of the page

event-description = Participez à ce tournoi de Reversi, ou suivez en direct ses appariements et son classement.
event-unknown = Tournoi introuvable
event-unavailable = Impossible d’afficher ce tournoi
event-no-script = La page d’un tournoi a besoin de JavaScript.
event-offline = Le serveur est injoignable : cette page n’est peut-être plus à jour. Nouvelle tentative…
event-settings = Réglages
event-share = Partager, exporter
event-wall = Projection
event-system =
    { $system ->
        [round_robin] Toutes rondes
       *[swiss] Système suisse
    }
event-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
event-start-term =
    { $start ->
        [balanced] Départs équilibrés
       *[own]
            { $count ->
                [1] Position imposée
               *[other] Ouvertures tirées au sort
            }
    }
event-rated = Parties classées

## How far it has come

event-not-begun = Avant la ronde 1
event-round-of = Ronde { $round } sur { $planned }
event-round-over = Ronde { $round } sur { $planned } terminée
event-won = { $name } remporte le tournoi
event-ended = Le tournoi est terminé
event-next-round-in = La prochaine ronde commence dans { $time }.
event-stalled = La prochaine ronde ne peut pas encore être appariée.

## A player’s own part

event-your-name = Votre nom
event-pick-name = Vous figurez sur la liste de l’organisateur ? Choisissez votre nom.
event-play-too = Participer vous aussi
event-rated-help = Pour que vos parties soient classées, connectez-vous avant de vous inscrire.
event-you-are = Vous participez sous le nom { $name }.
event-wait = Gardez ce site ouvert : votre partie s’affichera toute seule. Vous aurez alors { $time } pour jouer votre premier coup, sous peine de forfait.
event-your-table =
    { $side ->
        [black] Table { $table } : vous jouez Noir contre { $opponent }.
       *[white] Table { $table } : vous jouez Blanc contre { $opponent }.
    }
event-to-board = Aller à votre partie
event-game-ready = Votre partie est prête
event-your-bye = Vous ne jouez pas cette ronde : cette exemption compte comme une victoire.
event-your-place = Vous terminez au rang { $place } sur { $count }.
event-missed = Vous avez manqué une partie et ne figurez donc plus dans les appariements. Voulez-vous jouer la prochaine ronde ?
event-missed-last = Vous avez manqué une partie, et cette ronde est la dernière.
event-i-am-back = Oui, je reviens
event-leave = Quitter le tournoi
event-leave-question = Quitter le tournoi ? Vos résultats resteront acquis.
event-you-withdrew = Vous avez quitté le tournoi. L’organisateur peut vous réintégrer.

## On the page of one of its games

event-back = Tournoi et classement
event-stay =
    { $complete ->
        [true] Votre prochaine partie s’affichera dès le début de la ronde.
       *[false] D’autres parties sont en cours. Votre prochaine partie s’affichera toute seule.
    }
event-won-by-forfeit = Votre adversaire n’est pas venu : vous gagnez par forfait.
event-unplayed = Forfait ou décision d’arbitrage
event-unplayed-detail = Le résultat compte pour le tournoi.
event-forfeit-soon =
    { $own ->
        [true] Jouez d’ici { $time }, ou vous perdez par forfait
       *[false] Sans coup d’ici { $time }, le forfait est déclaré
    }
event-missed-there = Vous avez perdu une partie par forfait. Pour jouer les prochaines rondes, signalez votre retour sur la page du tournoi.

## The organiser’s desk

event-gather = Transmettez le lien, ou ajoutez des noms ci-dessous. La ronde 1 peut commencer dès que deux joueurs sont là.
event-pair = Apparier la ronde { $round }
event-start-round = Lancer la ronde { $round }
event-preview = Aperçu
event-left-out = Non appariés pour cause d’absence : { $names }.
event-unpaired = Sans appariement dans cette ronde : { $names }.
event-pair-late = Apparier { $name } avec { $holder }, qui a l’exemption
event-few-players = Avec si peu de joueurs, chacun rencontre tous les autres. S’il en arrive assez, le tournoi repasse au système suisse (rondes : { $rounds }).
event-missing =
    { $venue ->
        [online]
            { $count ->
                [one] { $count } partie est encore en cours.
               *[other] { $count } parties sont encore en cours.
            }
       *[board]
            { $count ->
                [one] Il manque encore { $count } résultat.
               *[other] Il manque encore { $count } résultats.
            }
    }
event-change-pairings = Modifier les appariements
event-redrawn = Réapparier refait toutes les tables : une feuille déjà imprimée ne sera plus valable.
event-force = Forcer un appariement
event-force-help = Choisissez qui doit rencontrer qui. Les autres joueurs sont appariés selon les règles.
event-force-more = Autre appariement
event-force-both = Choisissez les deux joueurs de chaque appariement.
event-anybody = N’importe qui
event-pair-again = Réapparier la ronde { $round }
event-undo-round = Annuler cette ronde
event-end = Arrêter ici
event-end-question = Arrêter le tournoi maintenant, sur le classement actuel ?
event-reopen = Rouvrir le tournoi

## The four views, whose names share one line on a phone

event-views = Affichage
event-view =
    { $view ->
        [players] Joueurs
        [standings] Classement
        [cross] Grille
       *[round] Rondes
    }
event-print = Imprimer
event-search = Chercher un joueur ou une table
event-no-round = Aucune ronde n’est encore appariée.
event-round = Ronde { $round }
event-earlier-round = Ronde précédente
event-later-round = Ronde suivante
event-table = Table
event-game = Partie
event-result = Résultat
event-score = { $black }–{ $white }
event-ending =
    { $ending ->
        [time] au temps
        [resigned] abandon
       *[forfeit] forfait
    }
event-differs = coups à vérifier
event-watch-table = Regarder la table { $table }
event-review-table = Bilan de la partie de la table { $table }
event-result-of-table = Résultat de la table { $table }
event-bye = Exemption
event-bye-for = Exemption : { $name }
event-opening = Toutes les parties commencent ici
event-to-move =
    { $side ->
        [black] À Noir de jouer
       *[white] À Blanc de jouer
    }
event-standings-title =
    { $view ->
        [cross] Grille américaine
       *[standings]
            { $stage ->
                [final] Classement final
                [after] Classement après la ronde { $round }
               *[during] Classement pendant la ronde { $round }
            }
    }
event-place = Rang
event-player = Joueur
event-points = Pts
event-tiebreak = Départage
event-discs = Pions
event-tiebreak-help =
    { $constant ->
        [0] Le départage est le total des pions du joueur, en comptant 32 pour une exemption, une partie non jouée ou un adversaire qui s’est retiré.
       *[other] Le départage est le quotient de Brightwell : le total des pions du joueur, plus { $constant } fois les points de chacun de ses adversaires.
    }
event-round-short = R{ $round }
event-cross-result =
    { $outcome ->
        [win]
            { $forfeit ->
                [true] +F
               *[false] +{ $discs }
            }
        [loss]
            { $forfeit ->
                [true] −F
               *[false] −{ $discs }
            }
        [draw] ={ $discs }
       *[open] …
    }
event-cross-spoken =
    { $side ->
        [black]
            { $outcome ->
                [win] Victoire avec Noir contre { $name }. Pions : { $discs }
                [loss] Défaite avec Noir contre { $name }. Pions : { $discs }
                [draw] Nulle avec Noir contre { $name }
               *[open] Joue Noir contre { $name }
            }
       *[white]
            { $outcome ->
                [win] Victoire avec Blanc contre { $name }. Pions : { $discs }
                [loss] Défaite avec Blanc contre { $name }. Pions : { $discs }
                [draw] Nulle avec Blanc contre { $name }
               *[open] Joue Blanc contre { $name }
            }
    }
event-cross-help = Le signe + indique une victoire, = une nulle et − une défaite. Il est suivi des pions du joueur, ou de F en cas de forfait. En dessous figurent la couleur du joueur et le rang de son adversaire.

## Players

event-player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
event-nobody = Personne ne s’est encore inscrit.
event-bot = Robot
event-attendance =
    { $attendance ->
        [expected] Pas encore là
        [away] A manqué une partie
       *[withdrawn] A quitté le tournoi
    }
event-add-label = Saisissez ou collez des noms
event-add-help =
    { $venue ->
        [online] Un par ligne. Chaque joueur ouvre ensuite le lien et choisit son nom.
       *[board] Un par ligne, ou un tableau avec des en-têtes comme Nom et Club.
    }
event-add = Ajouter les joueurs
event-bot-level = Choix du robot
event-add-bot = Ajouter un robot
event-player-name = Nom
event-club = Club ou pays
event-withdraw =
    { $paired ->
        [true] Retirer des rondes suivantes
       *[false] Retirer
    }
event-bring-back = Réintégrer à la prochaine ronde
event-new-link = Créer un lien privé
event-new-link-help = Il permet à cette personne de jouer sur n’importe quel appareil dès sa prochaine partie, et remplace son lien actuel.

## Entering a result

event-round-table = Ronde { $round }, table { $table }
event-count-help = Saisissez les pions de l’un des joueurs. Les deux scores font au plus 64.
event-wins = { $name } gagne.
event-draw = Partie nulle.
event-empties =
    { $draw ->
        [true] Les cases vides sont partagées.
       *[false]
            { $count ->
                [one] { $count } case vide va au vainqueur.
               *[other] { $count } cases vides vont au vainqueur.
            }
    }
event-calls-off =
    { $rated ->
        [true] Cette partie est encore en cours. Votre résultat compte pour le tournoi, mais une partie classée où chacun a joué continue pour le classement du site.
       *[false] Cette partie est encore en cours. Saisir un résultat y met fin.
    }
event-save = Enregistrer
event-saved = Enregistré.
event-other-result = Temps, abandon ou forfait
event-lost =
    { $ending ->
        [time] { $name } a perdu au temps
        [resigned] { $name } a abandonné
       *[forfeit] { $name } a perdu par forfait
    }
event-neither-came = Double forfait
event-clear = Effacer le résultat
event-entered = Saisie actuelle : { $result }
event-transcript = Liste des coups
event-attach = Vérifier et joindre

## Settings

event-pairing = Appariement
event-rounds-label = Rondes
event-double = Parties retour, couleurs inversées
event-minutes = Minutes par joueur
event-increment = Secondes par coup
event-start-label = Position de départ
event-start =
    { $start ->
        [balanced] Équilibrée
        [own] Imposée
       *[standard] Standard
    }
event-openings = Vos ouvertures, ou une position
event-openings-file = Ou un fichier d’ouvertures
event-openings-help = Mettez une ouverture par ligne : l’une d’elles sera tirée au sort à chaque ronde. Pour imposer la même position à tous, collez-la, ou collez son lien d’analyse.
event-openings-kept =
    { $count ->
        [one] Laissez ce champ vide pour garder celle que vous avez donnée.
       *[other] Laissez ce champ vide pour garder les { $count } que vous avez données.
    }
event-admission-label = Les joueurs s’inscrivent eux-mêmes
event-admission =
    { $admission ->
        [always] À tout moment
        [never] Jamais
       *[early] Jusqu’à la ronde 1
    }
event-automatic = Enchaîner les rondes automatiquement
event-pause = Secondes entre les rondes
event-no-show = Secondes pour le premier coup, avant forfait
event-scoring = Décompte
event-brightwell = Constante de Brightwell
event-bye-discs = Pions pour une exemption ou une victoire par forfait
event-flag-discs = Pions pour une défaite au temps ou par abandon
event-number-needed = Le champ « { $field } » demande un nombre de { $least } à { $most }.

## Sharing and files

event-invitation = Invitation
event-code = Code du tournoi
event-qr-code = Code QR du lien du tournoi
event-loopback = Seul cet ordinateur peut ouvrir le lien. Pour accueillir d’autres personnes de votre réseau, relancez avec :
event-copy-link = Copier le lien
event-copy-link-help = Pour s’inscrire, ou simplement suivre le tournoi.
event-copy-organiser = Copier le lien d’organisateur
event-copy-organiser-help = Quiconque l’a peut tout modifier. Conservez-le, au cas où cet appareil l’oublierait.
event-copy-player = Copier votre lien privé
event-copy-player-help = Pour continuer sur un autre appareil. Gardez-le pour vous.
event-file-csv = Classement (CSV)
event-file-pgn = Parties (PGN)
event-file-elo = Fichier de classement fédéral
event-elo-help = Ce fichier n’accepte que des lettres sans accents, et les champs en couleur sont obligatoires. Vérifiez chaque nom, et laissez le numéro vide pour qui ne figure pas encore au classement.
event-elo-unfinished = Le tournoi n’est pas terminé. Le fichier ne contiendra que les résultats déjà connus.
event-elo-date = Premier jour
event-elo-held-in = Pays du tournoi
event-elo-sender = Envoyé par
event-elo-usual-country = Pays par défaut des joueurs, en trois lettres
event-elo-field =
    { $field ->
        [surname] Nom
        [first_name] Prénom
        [country] Pays
        [number] Numéro
       *[rating] Classement
    }
event-elo-spell = Nom à préciser
event-elo-check = Graphie à vérifier
event-elo-marked = Champs en couleur à remplir ou à corriger : { $count }.
event-elo-save = Enregistrer et télécharger

## The wall

event-boards = Plateaux
