//! Why a game on phones cannot start, or a request is refused.

use std::io;

use crate::problem::HostFault;
use crate::text::Messages;

impl Messages {
    pub(super) fn host_fault(&self, fault: &HostFault) -> String {
        match fault {
            HostFault::AlreadyHosted { folder } => self.about(
                folder,
                &say!(
                    self,
                    "`kaleidos host` is running on this game already. Use that one, or stop it first.",
                    "`kaleidos host` tourne déjà sur cette partie. Utilisez-le, ou arrêtez-le d’abord."
                ),
            ),
            HostFault::CannotListen { address, error } => {
                let why = self.listening_error(error);
                say!(self, "cannot listen on {address}: {why}", "impossible d’écouter sur {address} : {why}")
            }
            HostFault::CannotStart(error) => {
                let error = self.system_error(error);
                say!(self, "cannot start the server: {error}", "impossible de lancer le serveur : {error}")
            }
            HostFault::BadMemory { path } => self.about(
                path,
                &say!(
                    self,
                    "it is damaged, or from a later release. Delete it: the sheets and rulings stay, and \
                     the phones join again at a new address.",
                    "ce fichier est abîmé, ou vient d’une version plus récente. Supprimez-le : les feuilles \
                     et les décisions restent, mais les téléphones devront scanner un nouveau code."
                ),
            ),
            HostFault::NoPictures { folder, skipped } => {
                let mut text = say!(
                    self,
                    "it holds no JPEG, PNG or WebP picture that can be shown. Put some in, or leave \
                     --pictures out.",
                    "ce dossier n’a aucune image JPEG, PNG ou WebP utilisable. Ajoutez-en, ou retirez \
                     --pictures."
                );
                text.extend(skipped.iter().map(|warning| format!("\n{}", self.warning(warning))));
                self.about(folder, &text)
            }

            HostFault::BadName { limit } => say!(
                self,
                "that name cannot be used. Try letters and spaces only, {limit} at the most.",
                "ce nom ne convient pas. N’utilisez que des lettres et des espaces, sans dépasser {limit} \
                 caractères."
            ),
            HostFault::Seated { player } => say!(
                self,
                "{player} has a seat already. Take another name or, if that is you, ask the host to free it.",
                "{player} a déjà une place. Ajoutez une initiale à votre prénom ou, si c’est vous, demandez \
                 à l’hôte de la libérer."
            ),
            HostFault::HasSheet { player } => say!(
                self,
                "{player} has handed in a sheet for this round. If that is you, join after the bell.",
                "{player} a déjà rendu une feuille pour cette manche. Si c’est vous, attendez la fin du \
                 sablier pour entrer."
            ),
            HostFault::Locked => say!(
                self,
                "the game is locked. Ask the host to open it.",
                "la partie est fermée. Demandez à l’hôte de l’ouvrir."
            ),
            HostFault::Full { limit } => say!(
                self,
                "all {limit} seats are taken. Ask the host to remove a player.",
                "les {limit} places sont prises. Demandez à l’hôte de retirer un joueur."
            ),
            HostFault::NoSeat => say!(
                self,
                "you have no seat in this game. Join it first.",
                "vous n’avez pas de place dans cette partie. Rejoignez-la d’abord."
            ),
            HostFault::NobodyThere => say!(
                self,
                "nobody has joined yet. Have the players scan the code.",
                "personne n’est encore là. Faites scanner le code aux joueurs."
            ),
            HostFault::NotWriting => say!(
                self,
                "the glass is not running for that round. Show your words to the host, who can add them.",
                "ce n’est plus le moment d’écrire pour cette manche. Montrez vos mots à l’hôte, qui peut \
                 les ajouter."
            ),
            HostFault::NoSuchQuestion => {
                say!(self, "that question is no longer open.", "cette question n’est plus posée.")
            }
            HostFault::HostDecides => say!(
                self,
                "in this game the host settles the questions.",
                "dans cette partie, c’est l’hôte qui tranche les questions."
            ),
            HostFault::NothingToChallenge { word } => {
                let word = self.quoted(word);
                say!(self, "a vote on {word} would change nothing.", "un vote sur {word} ne changerait rien.")
            }
            HostFault::Decided { word } => {
                let word = self.quoted(word);
                say!(
                    self,
                    "{word} has been decided already. The host can take that back.",
                    "le cas de {word} est déjà tranché. L’hôte peut annuler cette décision."
                )
            }
            HostFault::TooManyChallenges { each, in_all } => say!(
                self,
                "a player may have {each} challenges open, and the table {in_all}. Ask the host to settle \
                 some.",
                "il y a trop de contestations en cours : {each} par joueur au plus, et {in_all} en tout. \
                 Demandez à l’hôte d’en trancher quelques-unes."
            ),
            HostFault::BadTeam { limit } => say!(
                self,
                "a team's name may have {limit} characters at the most.",
                "le nom d’une équipe ne peut pas dépasser {limit} caractères."
            ),
            HostFault::BadSetting => say!(
                self,
                "give 1 to 86400 seconds, letters from A to Z to leave out, and no more rounds than there \
                 are letters left.",
                "il faut de 1 à 86400 secondes, des lettres de A à Z à retirer, et pas plus de manches \
                 qu’il ne reste de lettres."
            ),
            HostFault::DoneInPart(problems) => {
                let causes: String = problems.0.iter().map(|problem| self.problem(problem) + "\n").collect();
                causes
                    + &say!(
                        self,
                        "Only part of it was done. Once that is mended, do it again.",
                        "L’opération n’a été faite qu’en partie. Une fois le problème réglé, recommencez."
                    )
            }

            HostFault::NotFound => say!(
                self,
                "there is nothing at this address. Scan the code, or type the whole address shown beside it.",
                "il n’y a rien à cette adresse. Scannez le code, ou tapez en entier l’adresse affichée à \
                 côté."
            ),
            HostFault::WrongMethod { .. } => {
                say!(self, "this route takes another method.", "cette route attend une autre méthode.")
            }
            HostFault::Foreign => say!(
                self,
                "the request names another host or site. Use the address shown beside the code.",
                "la requête nomme un autre hôte ou un autre site. Utilisez l’adresse affichée à côté du code."
            ),
            HostFault::BadRequest { detail } => {
                let detail = self.quoted(detail);
                say!(
                    self,
                    "the body is not the JSON that this route takes: {detail}.",
                    "le corps n’est pas le JSON qu’attend cette route : {detail}."
                )
            }
            HostFault::TooLarge { kibibytes } => say!(
                self,
                "a request may have {kibibytes} KiB at the most. Send less.",
                "une requête fait {kibibytes} Kio au plus. Envoyez-en moins."
            ),
            HostFault::TooFast => say!(
                self,
                "too many requests. Wait a moment, and try again.",
                "trop de requêtes. Patientez un instant, puis réessayez."
            ),
            HostFault::Stalled => say!(
                self,
                "the request took too long to arrive. Try again.",
                "la requête a mis trop de temps à arriver. Réessayez."
            ),
            HostFault::Stopping => say!(
                self,
                "the server has stopped. Run `kaleidos host` again.",
                "le serveur s’est arrêté. Relancez `kaleidos host`."
            ),
        }
    }

    fn listening_error(&self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::AddrInUse => say!(
                self,
                "another program has that port. Stop it, or give another with --port.",
                "un autre programme occupe ce port. Arrêtez-le, ou choisissez-en un autre avec --port."
            ),
            io::ErrorKind::AddrNotAvailable => say!(
                self,
                "that is no address of this computer. Give another with --bind, or leave it out.",
                "ce n’est pas une adresse de cet ordinateur. Donnez-en une autre, ou retirez --bind."
            ),
            io::ErrorKind::PermissionDenied => say!(
                self,
                "permission denied. Give a --port above 1023.",
                "accès refusé. Choisissez un --port supérieur à 1023."
            ),
            _ => self.unforeseen(error),
        }
    }
}
