//! The pages' types are generated from the OpenAPI description, so it must be exact about games.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

struct Description(Value);

impl Description {
    fn resolve<'a>(&'a self, schema: &'a Value) -> &'a Value {
        schema["$ref"].as_str().map_or(schema, |path| self.0.pointer(&path[1..]).unwrap())
    }

    /// An object's fields, with whether each is required.
    fn fields<'a>(&'a self, schema: &'a Value) -> Vec<(&'a String, &'a Value, bool)> {
        let schema = self.resolve(schema);
        let required = |name| schema["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
        let own = schema["properties"].as_object().into_iter().flatten();
        let inherited = schema["allOf"].as_array().into_iter().flatten().flat_map(|part| self.fields(part));
        own.map(|(name, field)| (name, field, required(name))).chain(inherited).collect()
    }

    /// Checks fields and nulls at any depth, and notes the fields that are described as optional.
    fn check(&self, schema: &Value, value: &Value, path: &str, optional: &mut BTreeSet<String>) {
        let schema = self.resolve(schema);
        let choices = schema["oneOf"].as_array().map_or(std::slice::from_ref(schema), Vec::as_slice);
        let is_null = |choice: &Value| choice["type"].to_string().contains("null");
        let schema = self.resolve(choices.iter().find(|choice| choice["type"] != "null").unwrap());
        match value {
            Value::Null => assert!(choices.iter().any(is_null), "{path} is null"),
            Value::Array(items) => {
                for item in items {
                    self.check(&schema["items"], item, path, optional);
                }
            }
            Value::Object(object) if !schema["additionalProperties"].is_object() => {
                let fields = self.fields(schema);
                assert!(
                    object.keys().all(|key| fields.iter().any(|field| field.0 == key)),
                    "{path} has more"
                );
                for (name, field, required) in fields {
                    let path = format!("{path}.{name}");
                    match object.get(name) {
                        Some(value) => self.check(field, value, &path, optional),
                        None => assert!(!required, "{path} is missing"),
                    }
                    optional.extend((!required).then_some(path));
                }
            }
            _ => {}
        }
    }
}

#[tokio::test]
async fn only_fields_that_can_be_absent_are_optional_and_every_null_is_declared() {
    let server = Server::start(&[]);
    let description = Description(server.get("/api/openapi.json").await.ok());
    let set_up = json!({ "opponent": "friend", "start": format!("XO{} X", "-".repeat(62)) });
    let seated = server.post("/api/games", set_up).await.ok();
    let [black, _] = server.timed_friends(600).await;
    let mut socket = server.attend(&black).await;
    socket.send(r#"{"ping":1}"#).await;

    let mut optional = BTreeSet::new();
    for (name, answer) in [
        ("State", server.state(text(&seated["code"])).await),
        ("State", server.state(&black.code).await),
        ("State", server.act(&black, "resign", json!({})).await.ok()),
        ("Pong", socket.until(|message| message["pong"] == 1).await),
        ("Seated", seated),
        ("ErrorBody", server.get("/api/games/AAAAA0").await.json),
    ] {
        description.check(&description.0["components"]["schemas"][name], &answer, name, &mut optional);
    }
    assert_eq!(
        Vec::from_iter(optional),
        [
            "State.clock.days",
            "State.players.black.rating",
            "State.players.white.rating",
            "State.start",
            "State.tournament",
            "State.you"
        ]
    );
}

#[tokio::test]
async fn requests_are_described_as_no_stricter_than_they_are() {
    let server = Server::start(&[]);
    let description = server.get("/api/openapi.json").await.ok();
    let post = |path: &str| &description["paths"][path]["post"];
    for (path, required) in
        [("/api/games", true), ("/api/read", true), ("/api/review", false), ("/api/games/{code}/draw", false)]
    {
        assert_eq!(post(path)["requestBody"]["required"], required, "{path}");
    }
    assert_eq!(post("/api/me/blocks/{name}")["security"][0], json!({}));
    let schemas = &description["components"]["schemas"];
    assert_eq!(schemas["Progress"]["required"], json!(["revision", "value"]));
}
