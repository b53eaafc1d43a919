//! Puts the Spanish and Chinese words of an output into English, so that one set of rules reads
//! all three. It goes word by word, and leaves alone what it doesn't know.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Each entry is English that the rules know, and then the terms for it, without their accents.
type Glossary = &'static [(&'static str, &'static str)];

const SPANISH: Glossary = &[
    ("solution", "solucion, solucion numero"),
    ("solution(s)", "solucion(es)"),
    ("solutions", "soluciones, configuraciones, combinaciones, disposiciones, posibilidades"),
    ("ways", "formas, maneras, tableros validos"),
    ("result", "resultado, respuesta"),
    ("results", "resultados, respuestas"),
    ("solved", "resuelto"),
    ("found", "encontrada, encontradas, encontrado, encontraron, halladas"),
    ("number", "numero, cantidad"),
    ("total", "totales"),
    ("there", "hay, existen, tiene"),
    ("unique", "unicas, distintas, diferentes, fundamentales, simetria, simetrias"),
    ("queens", "reina, reinas, damas"),
    ("size", "tamaño, numero de reinas, cantidad de reinas"),
    ("board size", "tamaño del tablero"),
    ("by", "por"),
    ("for", "para"),
    ("with", "con, sin, donde"),
    ("the", "el, la"),
    ("is", "es"),
    ("seconds", "segundos, milisegundos"),
    ("first", "primeras, primeros, mostrando, mostradas, hasta ahora, restantes, esperadas"),
    ("steps", "pasos, nodos, llamadas, intentos, retrocesos, iteraciones, tiempo, memoria"),
    ("tried", "probadas, exploradas, visitadas, generadas, evaluadas, revisadas, analizadas"),
    ("partial", "parcial, parciales, invalidas, descartadas, candidatas"),
    ("step", "paso, intento, iteracion, generacion, nivel, profundidad, estado, ejemplo"),
    ("trying", "probando, intentando, colocando, comprobando, quitando"),
    ("backtrack", "retroceso, retrocediendo, retrocedo, vuelta atras"),
    ("initial", "inicial, inicio, aleatorio"),
    ("conflicts", "conflictos, ataques"),
    ("exit", "salir, codigo de salida"),
    ("no", "no hay, no tiene, ninguna"),
    ("no solution", "sin solucion, sin soluciones"),
    ("not exist", "no existe, no existen"),
    ("not found", "no se encontro, no se encontraron, no se ha encontrado, no encontrada"),
    ("impossible", "imposible, no es posible, no se pudo, no se puede, no se pueden"),
];

const CHINESE: Glossary = &[
    ("solution", "解, 解法, 解答, 解决方案, 方案, 方法, 摆法, 放法, 排法, 布局, 方式, 情况"),
    ("result", "结果, 答案"),
    ("solving", "求解, 解决"),
    ("found", "找到"),
    ("number", "数, 个数, 数量, 数目, 种数"),
    ("total", "共, 共有, 一共, 一共有, 总, 总共, 总共有, 总数, 共计, 总计"),
    ("there", "有"),
    ("all", "所有"),
    ("a", "一个, 一种, 一组"),
    ("valid", "可行, 有效, 合法"),
    ("unique", "不同, 本质, 独立, 唯一, 对称"),
    ("queens", "皇后, 个皇后"),
    ("size", "大小, 棋盘大小, 皇后数, 皇后数量, 皇后个数, 皇后的个数"),
    ("is", "是, 为"),
    ("", "的"),
    (";", "。"),
    ("seconds", "秒, 毫秒"),
    ("first", "前, 目前, 剩余, 预期"),
    ("steps", "次, 次数, 步数, 节点, 结点, 调用, 时间, 用时, 耗时, 内存"),
    ("tried", "尝试了, 检查了, 搜索了, 枚举了, 遍历了, 生成了, 访问"),
    ("partial", "部分, 无效, 候选"),
    ("step", "步, 步骤, 迭代, 当前, 深度, 状态, 示例, 测试"),
    ("trying", "尝试, 正在, 移除, 撤销"),
    ("backtrack", "回溯, 回退"),
    ("initial", "初始, 开始, 随机"),
    ("conflicts", "冲突"),
    ("exit", "退出"),
    ("no", "无, 没有"),
    ("not exist", "不存在"),
    ("not found", "没有找到, 没找到, 未找到, 找不到"),
    ("impossible", "无法, 不可能"),
    (ORDINAL, "第"),
    (MEASURE, "个, 种, 组"),
];

/// Chinese has no plural. A measure word shows that a line counts, as in 92种解法 (92 solutions),
/// unless it goes with an ordinal, as in 第3种解法 (solution 3).
const MEASURE: &str = "(measure word)";
pub const ORDINAL: &str = "nth";

/// Each term with its English, by the term's first letter, and the longest first.
static TERMS: LazyLock<BTreeMap<char, Vec<(&str, &str)>>> = LazyLock::new(|| {
    let mut by_letter = BTreeMap::<_, Vec<_>>::new();
    for (english, terms) in SPANISH.iter().chain(CHINESE) {
        for term in terms.split(", ") {
            let letter = term.chars().next().expect("no term is empty");
            by_letter.entry(letter).or_default().push((term, *english));
        }
    }
    by_letter.values_mut().for_each(|terms| terms.sort_by_key(|(term, _)| Reverse(term.len())));
    by_letter
});

fn without_accent(letter: char) -> char {
    match letter {
        'á' => 'a',
        'é' => 'e',
        'í' => 'i',
        'ó' => 'o',
        'ú' => 'u',
        _ => letter,
    }
}

/// Whether a letter is of an alphabet that puts spaces between its words.
fn is_spaced(letter: char) -> bool {
    letter.is_lowercase()
}

/// The term that starts a text, and its English. A Spanish term is never only a part of a word.
fn term_at(text: &str, first: char) -> Option<(&'static str, &'static str)> {
    let is_whole = |rest: &str| !is_spaced(first) || !rest.starts_with(is_spaced);
    let terms = TERMS.get(&first)?;
    terms.iter().copied().find(|(term, _)| text.strip_prefix(term).is_some_and(is_whole))
}

enum Piece<'a> {
    /// The English of a term.
    Known(&'static str),
    Unknown(&'a str),
}

fn pieces(mut rest: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((term, english)) = term_at(rest, first) {
            pieces.push(Piece::Known(english));
            rest = &rest[term.len()..];
        } else {
            let word_length = rest.find(|it| !is_spaced(it)).unwrap_or(rest.len());
            let (unknown, after) = rest.split_at(word_length.max(first.len_utf8()));
            pieces.push(Piece::Unknown(unknown));
            rest = after;
        }
    }
    pieces
}

/// A line in lower case, with English in place of each term that is known.
pub fn in_english(line: &str) -> String {
    let plain: String = line.to_lowercase().chars().map(without_accent).collect();
    let pieces = pieces(&plain);
    let has =
        |english: &str| pieces.iter().any(|it| matches!(it, Piece::Known(it) if *it == english));
    let is_plural = has(MEASURE) && !has(ORDINAL);
    let mut text = String::new();
    for piece in &pieces {
        match *piece {
            Piece::Known(MEASURE) => text.push(' '),
            Piece::Known(noun @ ("solution" | "result")) if is_plural => {
                text.extend([" ", noun, "s "])
            }
            Piece::Known(english) => text.extend([" ", english, " "]),
            Piece::Unknown(unknown) => text.push_str(unknown),
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::in_english;

    #[test]
    fn a_spanish_term_is_a_whole_word_with_or_without_its_accent() {
        assert_eq!(in_english("No hay SOLUCIÓN"), "no solution");
        assert_eq!(in_english("no hay solucion"), "no solution");
        assert_eq!(in_english("Elapsed: 3 conflicts, tables"), "elapsed: 3 conflicts, tables");
    }

    #[test]
    fn a_measure_word_makes_a_plural_unless_it_follows_an_ordinal() {
        assert_eq!(in_english("共有92种不同的解法"), "total 92 unique solutions");
        assert_eq!(in_english("第3种解法"), "nth 3 solution");
    }
}
