//! The rules of Spanish.

use std::convert::identity;

use super::data;
use super::language::Rules;
use super::number::{listed_ordinal, nth};
use super::sound;

#[rustfmt::skip]
pub static RULES: Rules = Rules {
    code: "es",
    english_name: "Spanish",
    data: &data::SPANISH,
    catalogue: include_str!("../../data/es/messages.ftl"),
    keywords: include_str!("../../data/es/keywords.txt"),
    respell: identity,
    capitalises_nouns: false,
    alphabet: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    hard_letters: "KÑQWXYZ",
    articles: &["el", "la", "los", "las", "un", "una", "unos", "unas"],
    of_articles: &[],
    links: &[
        "a", "al", "con", "de", "del", "e", "el", "en", "la", "las", "los", "para", "por", "que", "sin", "un",
        "una", "unas", "unos", "y",
    ],
    elisions: &[],
    plural_links: &[],
    ands: &["y", "e"],
    placing_links: &[
        "cerca", "contra", "debajo", "delante", "dentro", "detras", "encima", "en", "entre", "junto", "que",
        "sobre", "tras",
    ],
    small_words: &[
        "cerca", "contra", "debajo", "delante", "dentro", "detras", "encima", "entre", "esa", "esas", "ese",
        "esos", "esta", "estas", "estos", "junto", "mi", "mis", "su", "sus", "tras", "tu", "tus",
    ],
    colours: &[
        "amarillo", "anaranjado", "azul", "beige", "blanco", "celeste", "claro", "dorado", "granate", "gris",
        "lila", "marron", "morado", "moreno", "multicolor", "naranja", "negro", "oscuro", "pardo", "plateado",
        "purpura", "rojo", "rosa", "rosado", "rubio", "turquesa", "verde", "violeta",
    ],
    sizes: &[
        "alto", "ancho", "antiguo", "bajo", "bonito", "chiquito", "corto", "delgado", "diminuto", "enorme",
        "estrecho", "fino", "flaco", "gigante", "gordo", "gran", "grande", "grueso", "hermoso", "joven",
        "largo", "lindo", "nuevo", "otro", "pequeno", "viejo",
    ],
    counts: &[
        "alguno", "cien", "cinco", "cuatro", "diez", "doce", "dos", "mil", "mucho", "nueve", "ocho", "once",
        "primer", "primero", "segundo", "seis", "siete", "tercer", "tercero", "tres", "varios", "veinte",
    ],
    places: &["abajo", "arriba", "centro", "derecha", "derecho", "fondo", "izquierda", "izquierdo", "medio"],
    actions: &[
        "abierto", "acostado", "andando", "apagado", "aparcado", "bailando", "caido", "caminando", "cerrado",
        "colgado", "comiendo", "corriendo", "dormido", "durmiendo", "encendido", "escondido", "jugando",
        "leyendo", "lleno", "llorando", "nadando", "roto", "saltando", "sentado", "sonriendo", "tumbado",
        "vacio", "volando",
    ],
    talk: &[
        "acabe", "adios", "ay", "basta", "bueno", "como", "creo", "cual", "cuando", "cuanto", "donde", "es",
        "eso", "esto", "estoy", "gracias", "hasta", "hay", "he", "hola", "jaja", "jajaja", "listo", "mmm",
        "nada", "no", "ok", "perdon", "porque", "que", "quien", "si", "tengo", "termine", "ups", "vale", "ya",
        "yo",
    ],
    talk_starts: &["a", "espera", "lo", "me", "ni", "por", "se", "son", "te", "todo"],
    doubts_by_ear: true,
    head_first: true,
    has_s_plurals: false,
    x_plurals: &[],
    likely_plurals: &[("ces", "z"), ("es", "")],
    likely_feminines: &[("a", "o"), ("ora", "or"), ("ona", "on")],
    knows_all_nouns: false,
    joins_nouns: false,
    sound: sound::spanish::of,
    confusions: &["pb", "td", "kg", "nm", "rl"],
    everyday: 1.0,
    mute_endings: b"ds",
    keyboard: b"qwertyuiop asdfghjkl zxcvbnm",
    cardinal: |number| Some(cardinal(number)),
    ordinal: |number| listed_ordinal(ORDINALS, number),
    ordinal_endings: &["er", "ro", "do", "o", "a"],
};

const UP_TO_TWENTY: &str = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce \
    quince dieciséis diecisiete dieciocho diecinueve veinte";
const TENS: &str = "treinta cuarenta cincuenta sesenta setenta ochenta noventa";
const HUNDREDS: &str =
    "ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos";
const ORDINALS: &str = "primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo";

fn cardinal(number: u32) -> String {
    let then = |rest: u32| if rest == 0 { String::new() } else { format!(" {}", cardinal(rest)) };
    match number {
        0..=20 => nth(UP_TO_TWENTY, number),
        21..30 => format!("veinti{}", cardinal(number - 20)),
        30..100 if number.is_multiple_of(10) => nth(TENS, number / 10 - 3),
        30..100 => format!("{} y{}", nth(TENS, number / 10 - 3), then(number % 10)),
        100 => "cien".to_owned(),
        101..1000 => nth(HUNDREDS, number / 100 - 1) + &then(number % 100),
        1000..2000 => format!("mil{}", then(number % 1000)),
        2000..1_000_000 => format!("{} mil{}", cardinal(number / 1000), then(number % 1000)),
        1_000_000..2_000_000 => format!("un millón{}", then(number % 1_000_000)),
        _ => format!("{} millones{}", cardinal(number / 1_000_000), then(number % 1_000_000)),
    }
}
