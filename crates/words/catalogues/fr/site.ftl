### What every page has.

site-title = Jouer au Reversi et progresser
site-description = Jouez au Reversi contre un robot ou un ami, apprenez le jeu et comprenez vos défaites. Sans inscription.
site-skip = Aller au contenu
site-nav = Site
site-nav-item =
    { $section ->
        [Learn] Leçons
        [Puzzles] Problèmes
        [Analysis] Analyse
        [Club] Club
       *[Play] Jouer
    }
site-close = Fermer
site-try-again = Réessayer
site-board = Plateau. Utilisez les flèches, tapez une case, ou appuyez sur M pour aller au coup légal suivant. Entrée le joue.

## Settings

site-settings = Réglages
site-theme = Thème
site-theme-auto = Auto
site-theme-light = Clair
site-theme-dark = Sombre
site-legal-marks = Marquer les coups légaux
site-preview = Aperçu des pions retournés
site-numbers = Numéroter les pions
site-sounds = Sons
site-keys = Clavier
site-key-enter = Entrée
site-key-escape = Échap
site-key-square = Aller à une case
site-key-legal = Aller au coup légal suivant
site-key-play = Le jouer
site-key-leave = Fermer ce qui est ouvert, ou quitter le plateau
site-key-step = Parcourir la partie

## Copying and downloading

site-copied =
    { $what ->
        [Seat] Lien privé copié
        [Transcript] Coups copiés
        [Position] Position copiée
       *[Link] Lien copié
    }
site-copy-by-hand = Copiez ceci :
site-download = Télécharger
site-download-format =
    { $format ->
        [transcript] Texte
        [svg] Image
       *[other] { $name }
    }

## The box for a room code

site-join-label = Vous avez un code de salon ?
site-room-code = Code du salon
site-join = Rejoindre
site-join-no-code = Un code de salon compte six lettres et chiffres.

## When something is wrong

site-unreachable = Le serveur est injoignable.
site-not-loaded = Une partie de la page n’a pas pu être chargée. Rechargez-la pour réessayer.
site-connection-lost = La connexion au serveur a été perdue.
site-server-error = Le serveur a répondu par l’erreur { $status }.
site-page-failed = Cette page n’a pas pu être affichée.
site-no-page = Rien sur cette case
site-no-page-advice = Il n’y a pas de page à cette adresse. Si l’on vous a envoyé un code de salon, saisissez-le ici.
site-no-game = Aucune partie ne porte ce code
site-no-game-advice = Vérifiez le lien, ou redemandez les six caractères à la personne qui vous invite.
site-game-unavailable = Cette partie ne peut pas être affichée pour le moment
site-start-a-game = Lancer une partie
site-learn-to-play = Apprendre à jouer
