### The club: finding an opponent, who is here, the leaderboard, and a player’s page.

club-title = Club
club-description = Trouvez un adversaire, jouez des parties classées et voyez qui est en tête.
club-no-script = Il faut JavaScript pour chercher une partie.
club-find = Trouver une partie
club-challenging = Défier { $name }
club-challenge-help = Choisissez une cadence pour envoyer le défi.
club-challenge-anybody = Jouer plutôt contre n’importe qui
club-kind = Type de partie
club-rated = Classée
club-casual = Amicale
club-rated-needs-account = Il faut un compte pour jouer des parties classées. { $link }
club-sign-in-link = Connectez-vous ou créez-en un.
club-pace =
    { $pace ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Rapide
        [slow] par coup
       *[long] Longue
    }
club-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
club-own-clock = Autre cadence
club-own-days = Jours par coup
club-seek = Chercher
club-waiting-count = { $count } en attente
club-terms =
    { $kind ->
        [rated] { $clock } · Classée
        [rated-balanced] { $clock } · Classée · Départ équilibré
        [casual-balanced] { $clock } · Amicale · Départ équilibré
       *[casual] { $clock } · Amicale
    }

## While a seek waits

club-seeking = Recherche d’un adversaire
club-seeking-named = En attendant { $name }
club-seeking-alone = Il n’y a personne d’autre pour l’instant. Votre annonce reste ouverte pendant que vous utilisez le site, et l’on vous prévient dès que quelqu’un arrive.
club-seeking-challenge = Votre défi reste ouvert pendant que vous utilisez le site, et l’on vous prévient dès que { $name } l’accepte.
club-seeking-others = Les classements proches sont appariés en premier, et la fourchette s’élargit avec l’attente. On vous prévient où que vous soyez sur le site.
club-seeking-slow = Votre annonce reste ouverte 14 jours, même en votre absence. La partie apparaîtra sur la page d’accueil.
club-meanwhile-bot = Un robot en attendant
club-meanwhile-puzzles = Résoudre des problèmes
club-cancel = Annuler
club-seek-ended = Votre annonce a pris fin sans partie.
club-challenge-ended = Votre défi à { $name } a été refusé ou a expiré.
club-paired = Votre adversaire est là.
club-to-game = Aller à la partie
club-challenged = { $name } vous défie.
club-challenged-rated = { $name } ({ $rating }) vous lance un défi.
club-playing = Vous avez une partie en cours, et la pendule tourne.
club-signed-out = Votre session a pris fin.
club-later = Plus tard

## Who is here

club-here = Qui est là
club-here-count =
    { $count ->
        [0] Il n’y a personne d’autre pour l’instant.
        [one] { $count } autre personne est là.
       *[other] { $count } autres personnes sont là.
    }
club-here-guests =
    { $count ->
        [one] { $count } n’a pas de compte.
       *[other] { $count } n’ont pas de compte.
    }
club-guest = Invité
club-challenge = Défier
club-find-player = Nom d’un joueur
club-find-player-button = Chercher
club-find-nobody = Aucun joueur ne porte exactement ce nom. Donnez le nom complet.
club-seeks = Annonces
club-no-seeks = Personne n’attend de partie.
club-yours = La vôtre
club-play = Jouer
club-games = Parties à regarder
club-no-games = Aucune partie en cours.
club-more-games = Et { $count } de plus.
club-watch = Regarder
club-leaderboard = Meilleurs joueurs
club-no-leaders = Personne n’a encore joué de partie classée.
club-rank = Rang
club-player = Joueur
club-rating = Classement
club-rated-games = Parties
club-provisional = { $rating } ?
club-provisional-help = Un point d’interrogation signale un classement provisoire, encore incertain. Ces classements figurent en fin de liste.

## A player’s page

club-profile-description = { $name } : son classement et ses parties.
club-no-player = Joueur introuvable
club-no-player-advice = Personne ici ne porte ce nom. Le compte a peut-être été renommé ou supprimé.
club-profile-provisional = Provisoire
club-profile-deviation = Incertitude { $deviation }
club-profile-record =
    Parties classées : { $wins } { $wins ->
        [one] gagnée
       *[other] gagnées
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] perdue
       *[other] perdues
    }.
club-profile-unrated = Aucune partie classée pour l’instant.
club-profile-since = Membre depuis { $date }
club-profile-graph =
    Le classement sur { $count ->
        [one] { $count } partie classée
       *[other] les { $count } dernières parties classées
    }, de { $first } à { $last }.
club-profile-estimate = Estimation : environ { $rating }, proche du robot { $bot } (niveau { $level })
club-profile-estimate-help =
    D’après { $count } { $count ->
        [one] partie
       *[other] parties
    } contre les robots, le niveau 3 comptant pour 1500. Ce n’est pas un classement, et les deux ne se comparent pas.
club-profile-games = Parties
club-profile-no-games = Aucune partie terminée pour l’instant.
club-profile-game = { $own }–{ $other } · { $terms } · { $date }
club-profile-more = Afficher plus
club-profile-result =
    { $result ->
        [won] Gagnée
        [lost] Perdue
       *[drawn] Nulle
    }
club-bot = { $name } (robot)
club-named-guest = { $name } (sans compte)
club-unnamed = Anonyme
club-block = Bloquer
club-blocked = { $name } ne sera plus votre adversaire, et ne pourra plus vous défier.
club-unblocked = Vous ne bloquez plus { $name }.

## On the game page, the front page and in the tab’s title

club-note-guest = sans compte
club-new-opponent = Autre adversaire
club-rated-game = Partie classée
club-clock-days =
    { $count ->
        [one] { $count } jour par coup
       *[other] { $count } jours par coup
    }
club-time-days = { $days } j { $hours } h
club-time-left = il reste { $time }
club-title-turns = ({ $count }) À vous de jouer · { $title }
club-home-link = Trouver un adversaire au club
club-home-days = Jours

## Refusals

club-not-your-seek = Cette annonce n’est pas la vôtre.
club-seek-gone = Cette annonce n’est plus ouverte.
club-own-seek = Cette annonce est la vôtre.
club-challenge-self = Vous ne pouvez pas vous défier vous-même.
club-challenge-refused = Vous ne pouvez pas jouer contre cette personne.
club-seek-limit = Vous pouvez avoir au plus { $most } annonces et défis en cours.
club-challenge-limit = Ce joueur a déjà { $most } défis en attente. Réessayez plus tard.
