//! Runs searches as the site's worker does, so that a test can compare the two. Each line that it
//! reads is a search's name, a space and its JSON; each that it writes is what was found.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let (name, search) = line.split_once(' ').ok_or("expected a name and JSON")?;
        println!("{}", jackpeak_app::run_described(name, search, &|| false)?);
    }
    Ok(())
}
