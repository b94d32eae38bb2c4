//! Keeps a list of states in step with a list of things that has been edited.

/// `states` has one state for each thing of `old`. This gives one for each thing of `new`: its old
/// state if the thing was there before, and otherwise its state in `anew`.
pub(crate) fn follow_list<Thing: PartialEq, State: Clone>(
    states: &[State],
    old: &[Thing],
    new: &[Thing],
    anew: &[State],
) -> Vec<State> {
    // If a thing was put in or taken out, those after it have moved by one.
    let unmoved = old
        .iter()
        .zip(new)
        .take_while(|(old, new)| old == new)
        .count();
    let growth = new.len() as isize - old.len() as isize;
    let old_place = |place: usize| {
        if place < unmoved {
            return Some(place);
        }
        place
            .checked_add_signed(-growth)
            .filter(|&was| was >= unmoved)
    };

    let mut followed = anew.to_vec();
    for (place, (state, thing)) in followed.iter_mut().zip(new).enumerate() {
        if let Some(was) = old_place(place)
            && old.get(was) == Some(thing)
            && let Some(old_state) = states.get(was)
        {
            *state = old_state.clone();
        }
    }
    followed
}
