//! What every request shares.

use std::sync::Arc;

use include_dir::Dir;
use jackpeak_app::{Company, RequestError};
use jackpeak_store::Store;
use tokio::sync::watch;

use crate::{
    audience::{Audience, PublicUrl},
    feed::Feed,
    limits::{
        addresses::AddressLimits,
        allowance::{Allowance, Rate, SECOND},
        downloads::DownloadLimits,
        passwords::PasswordLimits,
        requests::RequestLimits,
        settings::Limits,
        storage::StorageLimit,
    },
    machine::House,
    metrics::Metrics,
    owner::Owner,
};

pub(crate) type ServerRef = Arc<Server>;

pub(crate) struct Server {
    pub(crate) house: Arc<House>,
    pub(crate) audience: Audience,
    pub(crate) company: Company,
    pub(crate) page: &'static Dir<'static>,
    pub(crate) addresses: AddressLimits,
    pub(crate) passwords: PasswordLimits,
    pub(crate) requests: Arc<RequestLimits>,
    pub(crate) stored: StorageLimit,
    pub(crate) downloads: DownloadLimits,
    pub(crate) jackpot: Feed,
    pub(crate) metrics: Metrics,
    /// Log lines about clients past their share, who could otherwise fill the disk with them.
    pub(crate) complaints: Allowance<()>,
    /// Turns true when the server starts to shut down.
    pub(crate) closing: watch::Sender<bool>,
}

impl Server {
    pub(crate) fn new(house: Arc<House>, audience: Audience, page: &'static Dir<'static>) -> Self {
        let (company, limits) = match audience {
            Audience::Local { .. } => (Company::Alone, Limits::DEFAULT),
            Audience::Shared { limits, .. } => (Company::Shared, limits),
        };
        Self {
            house,
            audience,
            company,
            page,
            addresses: AddressLimits::new(company, limits),
            passwords: PasswordLimits::new(company),
            requests: Arc::new(RequestLimits::new(company, limits)),
            stored: StorageLimit::new(company),
            downloads: DownloadLimits::new(company),
            jackpot: Feed::default(),
            metrics: Metrics::new(),
            complaints: Allowance::new(Company::Shared, Rate::of(1, SECOND).at_once(10)),
            closing: watch::Sender::new(false),
        }
    }

    pub(crate) fn store(&self) -> &Store {
        self.house.storage()
    }

    pub(crate) fn owner(&self) -> Option<&Arc<Owner>> {
        match &self.audience {
            Audience::Local { owner, .. } => owner.as_ref(),
            Audience::Shared { .. } => None,
        }
    }

    pub(crate) fn public_url(&self) -> Option<&PublicUrl> {
        match &self.audience {
            Audience::Shared { public_url, .. } => public_url.as_ref(),
            Audience::Local { .. } => None,
        }
    }

    /// The public address, if it is `https` and so the only place where cookies are kept.
    pub(crate) fn secure_url(&self) -> Option<&PublicUrl> {
        self.public_url().filter(|url| url.is_secure())
    }

    pub(crate) fn check_shared(&self) -> Result<(), RequestError> {
        match self.company {
            Company::Shared => Ok(()),
            Company::Alone => Err(RequestError::NoAccounts),
        }
    }
}
