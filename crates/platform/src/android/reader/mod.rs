//! TalkBack: gives ReaderView.java the screen's nodes and what to announce, and carries out its actions.

mod node;

use std::mem;

use i_slint_core::{
    accessibility::{AccessibilityAction, AccessibleStringProperty as Property},
    item_tree::ItemWeak,
    items::Flickable,
    lengths::LogicalLength,
};
use jni::{Env, objects::JObject};
use slint::SharedString;

use self::node::{Node, Scrolling};
use super::{
    elements::Screen,
    java::{self, Activity, call},
};
use crate::canvas::Area;

/// How much of a list's view one scroll replaces. The rest stays, for TalkBack to keep its place by.
const PAGE: f32 = 0.75;

#[derive(Clone, Copy)]
pub enum Action {
    Focus,
    Click,
    ScrollForward,
    ScrollBackward,
}

#[derive(Default)]
pub struct Reader {
    /// An item keeps its number while it stays on the screen, and no other ever has it.
    numbers: Vec<(ItemWeak, i32)>,
    last_number: i32,
    nodes: Vec<Node>,
    /// The label and the description of each live element. There are none until the first look, which says nothing.
    live: Option<Vec<(i32, [SharedString; 2])>>,
    focused: Option<i32>,
}

impl Reader {
    pub fn show(&mut self, screen: &Screen, activity: &Activity) {
        self.number(screen);
        let numbers: Vec<i32> = self.numbers.iter().map(|(_, number)| *number).collect();
        let nodes = node::describe(screen, &numbers);
        if nodes != self.nodes {
            self.nodes = nodes.clone();
            if self.focus().is_none() {
                self.focused = None;
            }
            activity.post("describe the screen", move |env, activity| send(env, activity, &nodes));
        }
        let news = self.news(screen, &numbers).join(". ");
        if !news.is_empty() {
            activity.post("announce", move |env, activity| {
                let news = env.new_string(news)?;
                call!(env, activity, "announce", "(Ljava/lang/String;)V", &news)?.v()
            });
        }
    }

    pub fn focus(&self) -> Option<Area> {
        self.nodes.iter().find(|node| Some(node.id) == self.focused).map(|node| node.area.clone())
    }

    /// Does nothing to a node that has gone since TalkBack saw it.
    pub fn act(&mut self, id: i32, action: Action) {
        let within_reach = self.nodes.iter().any(|node| node.id == id);
        let item = self.numbers.iter().find(|(_, number)| within_reach && *number == id);
        match (action, item.and_then(|(item, _)| item.upgrade())) {
            (Action::Focus, _) => self.focused = Some(id),
            (Action::Click, Some(item)) => item.accessible_action(&AccessibilityAction::Default),
            (Action::ScrollForward | Action::ScrollBackward, Some(item)) => {
                let (Some(list), Some(now)) = (item.downcast::<Flickable>(), Scrolling::of(&item)) else { return };
                let step = if matches!(action, Action::ScrollForward) { PAGE } else { -PAGE };
                let offset = (now.offset + step * now.view).min(now.range).max(0.0);
                let position = if now.across { &list.content_x } else { &list.content_y };
                position.set(LogicalLength::new(-offset));
            }
            (_, None) => {}
        }
    }

    fn number(&mut self, screen: &Screen) {
        let before = mem::take(&mut self.numbers);
        for element in &screen.elements {
            let item = element.item.downgrade();
            let kept = before.iter().find(|(known, _)| *known == item).map(|(_, number)| *number);
            let number = kept.unwrap_or_else(|| {
                self.last_number += 1;
                self.last_number
            });
            self.numbers.push((item, number));
        }
    }

    /// What the live elements say that they did not before. Those under a sheet count: the game goes on there.
    fn news(&mut self, screen: &Screen, numbers: &[i32]) -> Vec<SharedString> {
        let live: Vec<_> = (screen.elements.iter().zip(numbers))
            .filter(|(element, _)| ["polite", "assertive"].contains(&element.get(Property::LiveRegion).as_str()))
            .map(|(element, id)| (*id, [element.get(Property::Label), element.get(Property::Description)]))
            .collect();
        let Some(before) = self.live.replace(live.clone()) else { return Vec::new() };
        let mut news = Vec::new();
        for (id, sayings) in live {
            for words in sayings {
                let said = before.iter().any(|(known, old)| *known == id && old.contains(&words));
                if !said && !words.is_empty() && !news.contains(&words) {
                    news.push(words);
                }
            }
        }
        news
    }
}

fn send(env: &mut Env, activity: &JObject, nodes: &[Node]) -> java::Result<()> {
    for node in nodes {
        // Android 8 has room for only 512 local references.
        env.with_local_frame(4, |env| {
            let (widget, words) = (env.new_string(node.widget)?, env.new_string(&node.words)?);
            let edges = java::edges(env, std::slice::from_ref(&node.area))?;
            let Node { id, parent, flags, .. } = *node;
            call!(
                env,
                activity,
                "addNode",
                "(IILjava/lang/String;Ljava/lang/String;I[I)V",
                id,
                parent,
                &widget,
                &words,
                flags,
                &edges
            )?
            .v()
        })?;
    }
    call!(env, activity, "showNodes", "()V")?.v()
}
