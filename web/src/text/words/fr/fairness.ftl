fair-title = Donnes équitables
fair-on-device = C’est cet appareil qui distribue. Un reçu vous montre qu’une donne n’a pas été changée, mais ne prouve rien à personne d’autre.
fair-commit = La banque mélange
fair-commit-about = Elle tire un nombre secret, sa graine, et vous en montre l’empreinte. Si elle la changeait ensuite, vous le verriez.
fair-this-commitment = Engagement de cette partie
fair-next-commitment = Engagement de la prochaine donne
fair-cut = Vous coupez le jeu
fair-cut-about = Votre navigateur ajoute sa propre graine, et les deux ensemble décident du mélange.
fair-next-seed = Votre graine pour la prochaine donne
fair-type-seed = Saisir votre propre graine
fair-type-seed-note = Laissez vide pour une nouvelle graine à chaque fois, que la banque ne peut pas prévoir.
fair-check = Vous vérifiez
fair-check-about =
    { DOOR() ->
        [site] Après la partie, la banque révèle sa graine, et cette page refait le mélange pour comparer. Pour un contrôle indépendant, lancez jackpeak verify sur le reçu.
       *[program] Après la partie, la banque révèle sa graine, et cette page refait le mélange pour comparer. Qui gère le serveur peut tout de même voir les cartes.
    }
fair-seed-too-long = Une graine peut faire { $most } octets, et celle-ci en fait { $bytes } : elle n’est pas utilisée.
fair-empty = (vide)

receipt-save = Enregistrer le reçu
receipt-checking = Vérification du reçu…
receipt-practice = Une donne d’entraînement n’a rien de secret : il n’y a pas de mélange à vérifier.
receipt-deal = Donne
receipt-failed = Ce reçu échoue à la vérification
receipt-partly = Le mélange correspond au reçu
receipt-fair = Donne équitable, vérifiée dans ce navigateur
receipt-commitment = Engagement
receipt-server-seed = Graine de la banque
receipt-client-seed = Votre graine
receipt-open = Vérifier un reçu enregistré
receipt-too-large = { $file } dépasse 1 Mo : c’est trop pour un reçu.
receipt-unsealed = { $file } ne peut pas être vérifié : il y manque l’engagement, une graine ou la donne.
receipt-not-json = { $file } n’est pas un reçu : ce n’est pas du JSON lisible.
receipt-no-seeds = Ce reçu échoue à la vérification. La banque n’y a pas mis les graines.
receipt-verify = Avec le fichier, <b>jackpeak verify</b> vérifie les coups et le paiement sans la banque.
receipt-by-browser = Vérifié dans ce navigateur
receipt-by-house = Vérifié par la banque
receipt-by-nobody = Non vérifié

receipt-bad-seed = La graine de la banque ne fait pas 64 chiffres hexadécimaux.
receipt-commitment-shown = L’engagement est celui qui a été montré avant la donne.
receipt-commitment-not-shown = L’engagement n’est pas celui qui a été montré avant la donne.
receipt-seed-sent = Votre graine est celle que ce navigateur a envoyée.
receipt-seed-not-sent = Votre graine n’est pas celle que ce navigateur a envoyée.
receipt-other-kind = Ce n’est pas le type de donne que vous avez demandé.
receipt-no-pledge = Ce navigateur n’a pas trace de ce qui a été montré avant la donne.
receipt-seed-matches = La graine de la banque correspond à son engagement.
receipt-seed-differs = La graine de la banque ne correspond pas à son engagement.
receipt-shuffle-matches = Les deux graines produisent cette donne.
receipt-shuffle-differs = Les deux graines ne produisent pas cette donne.
receipt-cards-differ = On vous a montré des cartes qui ne correspondent pas à cette donne.
receipt-cards-match =
    { $cards ->
        [one] Cette donne contient, à sa place, { $cards } carte vue ici.
       *[other] Cette donne contient les { $cards } cartes vues ici, chacune à sa place.
    }
receipt-as-recorded = Les coups, la mise et le paiement sont ceux que la banque a enregistrés pour cette partie.
receipt-not-as-recorded = Les coups, la mise ou le paiement ne sont pas ceux que la banque a enregistrés pour cette partie.
receipt-unreadable = Les coups et le paiement n’ont pas été vérifiés : ils manquent au reçu, ou sont illisibles.
receipt-house-silent = Les coups et le paiement n’ont pas été vérifiés.
