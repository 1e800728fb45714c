//! What `/metrics` counts.

use std::time::Duration;

use prometheus_client::{
    encoding::EncodeLabelSet,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

/// A route's pattern, never its path: paths are endless, and hold what visitors typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct ByRoute {
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct ByStatus {
    route: String,
    status: u16,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<ByStatus, Counter>,
    seconds: Family<ByRoute, Histogram>,
    pub(crate) jackpot: Gauge,
    pub(crate) searches: Gauge,
    pub(crate) connections: Gauge,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let histogram: fn() -> _ = || Histogram::new(exponential_buckets(0.001, 2.0, 14));
        let requests = Family::default();
        let seconds = Family::new_with_constructor(histogram);
        let [jackpot, searches, connections] = std::array::from_fn(|_| Gauge::default());
        let mut registry = Registry::with_prefix("jackpeak");
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("request_seconds", "Time to answer", seconds.clone());
        registry.register("jackpot_pence", "The jackpot", jackpot.clone());
        registry.register("searches", "Searches running or waiting", searches.clone());
        registry.register("connections", "Open connections", connections.clone());
        Self {
            registry,
            requests,
            seconds,
            jackpot,
            searches,
            connections,
        }
    }

    pub(crate) fn count(&self, route: String, status: u16, took: Duration) {
        let label = ByRoute { route };
        (self.seconds.get_or_create(&label)).observe(took.as_secs_f64());
        let ByRoute { route } = label;
        (self.requests.get_or_create(&ByStatus { route, status })).inc();
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}
