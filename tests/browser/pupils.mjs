// A class, and words for it to find.

export const NAMES =
  `Alice Bruno Chloé Marie-Charlotte_de_La_Tour Adam Inès Léo Jade Hugo Lina Noé Mila Tom Rose Yanis Emma Malo
  Nour Sacha Zoé Gabin Iris Éden Paul Lou Kenza Victor Anaïs Rayan Manon Oscar Elsa Timéo Salomé Wassim`
    .split(/\s+/)
    .map((name) => name.replaceAll("_", " "));
export const WORDS = {
  B: "ballon bateau banane bougie botte bouteille baleine balai banc bague berceau biberon bonnet bouton bibliothèque brosse",
  C: "chat coq cube clou cage cerf corde cheval canard citron chaise cloche carotte camion crayon citrouille",
  F: "fleur feu four fusée fraise fenêtre fourchette fontaine fromage fourmi flèche feuille fauteuil fantôme filet flûte",
  L: "lampe lapin lit livre loup lune lion lavabo lézard licorne locomotive luge lunettes laitue landau lasso",
  M: "maison main moto montre mouton miroir marteau masque melon moulin mur manteau médaille montagne mouche momie",
  P: "pomme pont pull poule pirate piano panier pelle porte phare plume papillon parapluie pingouin poisson puits",
  R: "robe rideau robot roue renard rose roi radis requin raisin ruban râteau raquette rocher ruche rhinocéros",
  S: "sac sapin seau singe soleil souris stylo sabot salade serpent sifflet sirène sorcière squelette statue sucette",
  T: "table tigre toit tambour tapis tasse tente tomate tortue train trompette tulipe tableau tracteur tonneau toupie",
  V: "vache vélo verre valise vase violon voiture volcan vague veste village vipère vitre voile vautour ventilateur",
};
