//! The network in candle, and one step of Double DQN.

use breadth_brick::{Action, Layer, Network, Observation};
use breadth_random::Random;
use candle_core::{Device, Error, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};

use crate::replay::Transition;

const SIZES: [usize; 4] = [Observation::LEN, 64, 64, Action::ALL.len()];

pub struct Learner {
    /// The weights and the biases of each layer, in turn.
    online: Vec<Var>,
    /// An older copy, which values the next state so that the target does not chase itself.
    target: Vec<Tensor>,
    optimizer: AdamW,
}

/// Weights drawn evenly within ±1/√inputs. Candle's own generator cannot be seeded on the CPU.
pub fn untrained(random: &mut Random) -> Result<Network> {
    let layers = SIZES.array_windows().map(|&[inputs, outputs]| {
        let mut draw = |count| {
            (0..count)
                .map(|_| (random.fraction() * 2.0 - 1.0) / (inputs as f32).sqrt())
                .collect()
        };
        Layer {
            weights: draw(inputs * outputs),
            biases: draw(outputs),
        }
    });
    Network::new(layers.collect()).map_err(Error::msg)
}

impl Learner {
    pub fn new(network: &Network) -> Result<Self> {
        let mut online = Vec::new();
        for Layer { weights, biases } in network.layers() {
            online.push(Var::from_slice(
                weights,
                (biases.len(), weights.len() / biases.len()),
                &Device::Cpu,
            )?);
            online.push(Var::from_slice(biases, biases.len(), &Device::Cpu)?);
        }
        let optimizer = AdamW::new(
            online.clone(),
            ParamsAdamW {
                weight_decay: 0.0,
                ..Default::default()
            },
        )?;
        let mut learner = Self {
            online,
            target: Vec::new(),
            optimizer,
        };
        learner.refresh_target()?;
        Ok(learner)
    }

    pub fn refresh_target(&mut self) -> Result<()> {
        self.target = self
            .online
            .iter()
            .map(|variable| variable.detach().copy())
            .collect::<Result<_>>()?;
        Ok(())
    }

    /// The weights as the pilot uses them.
    pub fn network(&self) -> Result<Network> {
        let layer = |[weights, biases]: &[Var; 2]| {
            Ok(Layer {
                weights: weights.flatten_all()?.to_vec1()?,
                biases: biases.to_vec1()?,
            })
        };
        Network::new(
            self.online
                .as_chunks()
                .0
                .iter()
                .map(layer)
                .collect::<Result<_>>()?,
        )
        .map_err(Error::msg)
    }

    /// One gradient step. Returns the mean squared error before it.
    pub fn learn(&mut self, batch: &[Transition], rate: f64) -> Result<f32> {
        let online: Vec<Tensor> = self
            .online
            .iter()
            .map(|variable| variable.as_tensor().clone())
            .collect();
        let frozen: Vec<Tensor> = online.iter().map(Tensor::detach).collect();
        let after = stack(batch.iter().map(|it| it.after))?;
        // Double DQN: one network chooses the next action, and the other says what it is worth.
        let chosen = forward(&frozen, &after)?.argmax_keepdim(1)?;
        let worth = forward(&self.target, &after)?
            .gather(&chosen, 1)?
            .flatten_all()?
            .to_vec1::<f32>()?;
        let wanted = batch
            .iter()
            .zip(worth)
            .map(|(it, worth)| it.reward + it.discount * worth);
        let wanted = Tensor::from_iter(wanted, &Device::Cpu)?;

        let taken = Tensor::from_iter(batch.iter().map(|it| it.action as u32), &Device::Cpu)?
            .unsqueeze(1)?;
        let expected = forward(&online, &stack(batch.iter().map(|it| it.before))?)?
            .gather(&taken, 1)?
            .squeeze(1)?;
        let loss = candle_nn::loss::mse(&expected, &wanted)?;
        self.optimizer.set_learning_rate(rate);
        self.optimizer.backward_step(&loss)?;
        loss.to_scalar()
    }
}

fn stack(observations: impl Iterator<Item = Observation>) -> Result<Tensor> {
    Tensor::from_iter(
        observations.flat_map(|observation| observation.0),
        &Device::Cpu,
    )?
    .reshape(((), Observation::LEN))
}

fn forward(parameters: &[Tensor], observations: &Tensor) -> Result<Tensor> {
    let mut signals = observations.clone();
    for (number, [weights, biases]) in parameters.as_chunks().0.iter().enumerate() {
        let inputs = if number == 0 {
            signals
        } else {
            signals.relu()?
        };
        signals = inputs.matmul(&weights.t()?)?.broadcast_add(biases)?;
    }
    Ok(signals)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pilots_forward_pass_agrees_with_candle() {
        let mut random = Random::new(1);
        for network in [untrained(&mut random).unwrap(), Network::shipped()] {
            let learner = Learner::new(&network).unwrap();
            assert_eq!(learner.network().unwrap(), network);
            let seen: Vec<_> = (0..200)
                .map(|_| Observation(std::array::from_fn(|_| random.fraction() * 4.0 - 2.0)))
                .collect();
            let theirs = forward(&learner.target, &stack(seen.iter().copied()).unwrap())
                .unwrap()
                .to_vec2::<f32>()
                .unwrap();
            for (observation, theirs) in seen.iter().zip(theirs) {
                let ours = network.values(observation);
                assert!(
                    ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 1e-4),
                    "{ours:?} {theirs:?}"
                );
            }
        }
    }
}
