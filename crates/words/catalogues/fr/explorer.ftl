### The explorer, the archive’s search and players, and the commands that fill it.

explorer-title = Explorateur
explorer-count =
    { $count ->
        [0] Aucune partie
        [one] { $number } partie
       *[other] { $number } parties
    }
explorer-move = Coup
explorer-games = Parties
explorer-results = Noir · nulle · Blanc
explorer-trend = Par année
explorer-value = Valeur
explorer-book = Biblio.
explorer-shares = Victoires de Noir { $black }, nulles { $draws }, victoires de Blanc { $white }
explorer-no-results = Aucun résultat connu
explorer-trend-meaning = Joué dans { $then } des parties en { $first }, et dans { $now } en { $last }
explorer-twins = Le même coup que { $squares }, par symétrie
explorer-years = Parties par année
explorer-years-meaning = Parties par année, de { $first } à { $last }. C’est en { $peak } qu’il s’en est joué le plus.
explorer-year = { $year } : { explorer-count }
explorer-peak = Maximum en { $year } : { explorer-count }
explorer-notable = Parties marquantes
explorer-book-only = Aucune partie n’a atteint cette position. Voici les coups de la bibliothèque du moteur.
explorer-nothing = Aucune partie n’a atteint cette position.
explorer-none-filtered = Aucune partie retenue par le filtre n’a atteint cette position.
explorer-no-archive = Ce site n’a pas encore de base de parties de tournoi
explorer-get-archive = La fédération française publie la base WTHOR, soit plus de 130 000 parties de tournoi. Si vous gérez ce site, décompressez ses fichiers dans un même dossier, avec les noms des joueurs et des tournois, puis lancez cette commande. Le site peut rester en service.
explorer-archive-link = Où trouver la base WTHOR
explorer-import-command = outflank import DOSSIER

## Filters

explorer-filter = Filtrer les parties
explorer-player = Joueur
explorer-color = Couleur du joueur
explorer-either-color = Les deux
explorer-since = De l’année
explorer-until = À l’année
explorer-collection = Collection
explorer-all-collections = Toutes les parties
explorer-own-games = Mes parties
explorer-site-games = Parties classées de ce site
explorer-apply = Appliquer
explorer-clear = Effacer le filtre
explorer-as-color = avec { board-side }
explorer-period =
    { $ends ->
        [since] depuis { $since }
        [until] jusqu’en { $until }
       *[both] { $since }–{ $until }
    }
explorer-long-name = Un nom à chercher compte au plus { $limit } caractères.
explorer-bad-year = Une année a quatre chiffres, comme 2019.
explorer-years-reversed = La première année vient après la dernière.
explorer-bad-color = Une couleur vaut « black » ou « white ».
explorer-no-collection = Cette collection n’existe pas.

## In a review

explorer-known-title = Théorie
explorer-left-known = { board-side } est sorti de la théorie au coup { $number }, en jouant { $square }.
explorer-all-known = Toute la partie suit la théorie.
explorer-usual = On y joue d’habitude { $usual }.
explorer-usual-move = { $square } ({ explorer-count })
explorer-usual-named = { $square } ({ opening-name })
explorer-show-move = Voir le coup
explorer-explore-there = Explorer cette position

## Search

archive-title = Chercher des parties
archive-description = Cherchez des parties de tournoi par joueur, par tournoi et par année, et voyez les ouvertures de chaque joueur.
archive-event = Tournoi
archive-players = Joueurs
archive-events = Tournois
archive-searching = Recherche…
archive-more = Afficher plus
archive-no-such-player = Aucun joueur ne porte ce nom.
archive-several-players = Plusieurs joueurs portent un tel nom. Donnez le nom complet.

## A player’s page

archive-as = Avec { board-side }
archive-record = { explorer-count }, { $score } des points
archive-favourite = Suite préférée
archive-other-lines = { opening-name }, autres suites
archive-follow = La suivre dans l’explorateur
archive-counting = Ici, une partie compte pour la dernière ouverture nommée qu’elle a atteinte. L’explorateur compte toutes les parties passées par une position.
archive-latest-only = Les ouvertures sont celles des { $number } dernières parties.

## `outflank import` and `outflank collections`

import-no-moves = c’est une position, pas une partie
import-no-names = ce fichier WTHOR n’a pas de noms : placez WTHOR.JOU et WTHOR.TRN dans son dossier
import-bad-date = la date « { $date } » est incompréhensible : écrivez-la comme 2024-03-09
import-progress = déjà { $count } parties…
import-done =
    { $count ->
        [0] Aucune partie n’a été ajoutée.
        [one] { $count } partie ajoutée à la collection { $collection }.
       *[other] { $count } parties ajoutées à la collection { $collection }.
    }
import-duplicates =
    { $count ->
        [one] { $count } partie y figurait déjà.
       *[other] { $count } parties y figuraient déjà.
    }
import-collection =
    { $count ->
        [one] { $collection } : { $count } partie
       *[other] { $collection } : { $count } parties
    }
import-removed =
    { $count ->
        [one] Collection { $collection } supprimée, avec { $count } partie.
       *[other] Collection { $collection } supprimée, avec { $count } parties.
    }
import-no-collections = Rien n’a été importé. Pour ajouter des parties, lancez : outflank import FICHIER
import-no-collection = la collection « { $collection } » n’existe pas ; pour en voir la liste, lancez : outflank collections
import-no-database = il n’y a pas de base de données à l’emplacement { $path }
