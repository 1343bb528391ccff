//! Reads shell code into commands and their words.

/// The words of each command, as written. A command inside `$( )` is listed too.
pub fn commands(code: &str) -> Vec<Vec<String>> {
    let mut all = Vec::new();
    read_commands(&mut code.chars().peekable(), false, &mut all);
    all
}

type Code<'a> = std::iter::Peekable<std::str::Chars<'a>>;

/// Reads to the end of the code or, if `is_inner`, of a `$( )`. Returns the text that it read.
fn read_commands(code: &mut Code, is_inner: bool, all: &mut Vec<Vec<String>>) -> String {
    let (mut words, mut word, mut text, mut depth) = (Vec::new(), String::new(), String::new(), 0);
    while let Some(next) = code.next() {
        let piece = match next {
            '#' if word.is_empty() => {
                while code.next_if(|&c| c != '\n').is_some() {}
                continue;
            }
            '\\' if code.next_if_eq(&'\n').is_some() => continue,
            '\\' => format!("\\{}", code.next().unwrap()),
            '\'' => format!("'{}'", String::from_iter(code.by_ref().take_while(|&c| c != '\''))),
            '"' => format!("\"{}\"", read_until(code, '"', all)),
            '$' => read_expansion(code, all),
            ')' if is_inner && depth == 0 => break,
            _ => next.to_string(),
        };
        text += &piece;
        depth += i32::from(next == '(') - i32::from(next == ')');
        if !" \n;()|&".contains(next) {
            word += &piece;
            continue;
        }
        words.extend((!word.is_empty()).then(|| std::mem::take(&mut word)));
        if next != ' ' {
            all.push(std::mem::take(&mut words));
        }
    }
    words.extend((!word.is_empty()).then_some(word));
    all.push(words);
    text
}

/// Reads the inside of `" "` or of `${ }`.
fn read_until(code: &mut Code, end: char, all: &mut Vec<Vec<String>>) -> String {
    let mut text = String::new();
    while let Some(next) = code.next().filter(|&next| next != end) {
        match next {
            '\\' => text.extend([next, code.next().unwrap()]),
            '$' => text += &read_expansion(code, all),
            _ => text.push(next),
        }
    }
    text
}

/// Reads what follows a `$`, and returns it as `«NAME»`. What only words a value, such as the
/// `:-none` of `${list:-none}`, is dropped.
fn read_expansion(code: &mut Code, all: &mut Vec<Vec<String>>) -> String {
    let is_in_a_name = |c: &char| c.is_ascii_alphanumeric() || "_@".contains(*c);
    let name = if code.next_if_eq(&'(').is_some() {
        read_commands(code, true, all).replace(|c: char| !is_in_a_name(&c), "")
    } else if code.next_if_eq(&'{').is_some() {
        read_until(code, '}', all).split([':', '/']).next().unwrap().replace(['«', '»'], "")
    } else {
        String::from_iter(std::iter::from_fn(|| code.next_if(is_in_a_name)))
    };
    if name.is_empty() {
        return "$".into();
    }
    format!("«{name}»")
}
